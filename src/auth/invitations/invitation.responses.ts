import { ApiProperty } from '@nestjs/swagger';
import {
  MembershipChangeResponse,
  ROLES,
  toMembershipResponse,
} from '../../orgs/membership.responses.js';
import type { Role } from '../../platform/database/generated/enums.js';
import { ApiNullable, ApiOneOf, SuccessResponse } from '../../platform/http/responses.js';
import { OrganizationSummary } from '../logins/login.responses.js';
import type { FullMembership } from '../logins/logins.service.js';

const INVITE_URL = 'To hand over if the mail does not arrive. Null when the user has a password.';

export class InviteResponse extends MembershipChangeResponse {
  @ApiNullable(String, INVITE_URL) inviteUrl!: string | null;
}

export class ResendInviteResponse extends SuccessResponse {
  @ApiNullable(String, INVITE_URL) inviteUrl!: string | null;
}

export class InvitationResponse {
  @ApiProperty() email!: string;
  @ApiNullable(String) firstName!: string | null;
  @ApiNullable(String) lastName!: string | null;
  @ApiOneOf(ROLES) role!: Role;
  @ApiProperty() invitationPending!: boolean;
  @ApiProperty({ description: 'If not, the user gives and keeps their current one.' })
  passwordRequired!: boolean;
  @ApiProperty() organization!: OrganizationSummary;
}

export function toInvitationResponse(membership: FullMembership): InvitationResponse {
  const { email, firstName, lastName, invitationPending } = toMembershipResponse(membership).user;
  const { role, organization, user } = membership;
  return {
    email,
    firstName,
    lastName,
    role,
    invitationPending,
    passwordRequired: user.emailVerifiedAt === null,
    organization: { id: organization.id, name: organization.name },
  };
}

import { ApiProperty } from '@nestjs/swagger';
import { type Membership, Role, type User } from '../platform/database/generated/client.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  MessageResponse,
} from '../platform/http/responses.js';

export const ROLES: readonly Role[] = Object.values(Role);

export class UserSummary {
  @ApiId() id!: string;
  @ApiProperty() email!: string;
  @ApiNullable(String) firstName!: string | null;
  @ApiNullable(String) lastName!: string | null;
}

export class MemberUser extends UserSummary {
  @ApiProperty() invitationPending!: boolean;
}

export class MembershipResponse {
  @ApiId() id!: string;
  @ApiOneOf(ROLES) role!: Role;
  @ApiId() userId!: string;
  @ApiId() organizationId!: string;
  @ApiInstant() createdAt!: Date;
  @ApiInstant() updatedAt!: Date;
  @ApiProperty() user!: MemberUser;
}

export class MembershipChangeResponse extends MessageResponse {
  @ApiProperty() membership!: MembershipResponse;
}

export function toUserSummary({ id, email, firstName, lastName }: UserSummary): UserSummary {
  return { id, email, firstName, lastName };
}

export function toMembershipResponse(membership: Membership & { user: User }): MembershipResponse {
  const { id, role, userId, organizationId, createdAt, updatedAt, user } = membership;
  const { pending, invitedFirstName, invitedLastName } = membership;
  // Inviting an address must not reveal whose it is.
  const names = !membership.lastUsedAt
    ? { firstName: invitedFirstName, lastName: invitedLastName }
    : {};
  const memberUser = { ...toUserSummary(user), ...names, invitationPending: pending };
  return { id, role, userId, organizationId, createdAt, updatedAt, user: memberUser };
}

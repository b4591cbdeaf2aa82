import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { ROLES, toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import { SlaConfig, slaOf } from '../../orgs/sla.js';
import type { Role } from '../../platform/database/generated/enums.js';
import type { Member } from '../../platform/http/access.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  MessageResponse,
} from '../../platform/http/responses.js';
import { type FullLogin, type FullMembership, noMembership } from './logins.service.js';
import type { SignIn } from './sign-in.service.js';

export class OrganizationSummary {
  @ApiId() id!: string;
  @ApiProperty() name!: string;
}

export class OrganizationWithRole extends OrganizationSummary {
  @ApiOneOf(ROLES) role!: Role;
}

export class LoginResponse extends MessageResponse {
  @ApiProperty({ description: 'If so, no cookie is set yet.' }) requiresMfa!: boolean;
  @ApiPropertyOptional({ description: 'For `mfa/verify-login`.' }) challengeToken?: string;
  @ApiProperty() user!: UserSummary;
  @ApiProperty() organization!: OrganizationWithRole;
}

export class CurrentUser extends UserSummary {
  @ApiProperty() mfaEnabled!: boolean;
  @ApiProperty() emailVerified!: boolean;
}

export class CurrentOrganization extends OrganizationWithRole {
  @ApiProperty() slaConfig!: SlaConfig;
  @ApiProperty() baseCurrency!: string;
  @ApiProperty() timezone!: string;
  @ApiProperty() requireMfa!: boolean;
}

export class MeResponse {
  @ApiProperty() user!: CurrentUser;
  @ApiProperty() organization!: CurrentOrganization;
  @ApiProperty({ type: [OrganizationWithRole] }) organizations!: OrganizationWithRole[];
  @ApiProperty({ description: 'Until it is set up, other routes are 403.' })
  mfaSetupRequired!: boolean;
}

export class LoginItem {
  @ApiId() id!: string;
  @ApiProperty({ description: 'Whether it is the one asking.' }) current!: boolean;
  @ApiProperty() organization!: OrganizationWithRole;
  @ApiNullable(String) ipAddress!: string | null;
  @ApiNullable(String) userAgent!: string | null;
  @ApiInstant() createdAt!: Date;
  @ApiInstant() lastSeenAt!: Date;
}

export class LoginPage extends PageResponse {
  @ApiProperty({ type: [LoginItem] }) data!: LoginItem[];
}

function withRole({ organization, role }: FullMembership): OrganizationWithRole {
  return { id: organization.id, name: organization.name, role };
}

export function toLoginResponse(signIn: SignIn): LoginResponse {
  const { membership } = signIn;
  const who = {
    success: true,
    user: toUserSummary(membership.user),
    organization: withRole(membership),
  };
  if ('loginToken' in signIn) return { ...who, message: 'You are logged in.', requiresMfa: false };
  const message = 'Send a code from your authenticator app.';
  return { ...who, message, requiresMfa: true, challengeToken: signIn.challengeToken };
}

export function toMeResponse(member: Member, memberships: FullMembership[]): MeResponse {
  const current = memberships.find(
    ({ organizationId }) => organizationId === member.organizationId,
  );
  if (!current) throw noMembership();
  const { user, organization } = current;
  const { baseCurrency, timezone, requireMfa } = organization;
  return {
    user: {
      ...toUserSummary(user),
      mfaEnabled: user.mfaEnabled,
      emailVerified: user.emailVerifiedAt !== null,
    },
    organization: {
      ...withRole(current),
      slaConfig: slaOf(organization),
      baseCurrency,
      timezone,
      requireMfa,
    },
    organizations: memberships.map(withRole),
    mfaSetupRequired: member.mustSetUpMfa,
  };
}

export function toLoginItem(login: FullLogin, member: Member): LoginItem {
  const { id, ipAddress, userAgent, createdAt, lastSeenAt } = login;
  const organization = withRole(login.membership);
  return {
    id,
    current: id === member.loginId,
    organization,
    ipAddress,
    userAgent,
    createdAt,
    lastSeenAt,
  };
}

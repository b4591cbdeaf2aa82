import { ApiProperty } from '@nestjs/swagger';
import { ROLES, UserSummary } from '../orgs/membership.responses.js';
import { SlaConfig } from '../orgs/sla.js';
import type { Role } from '../platform/database/generated/enums.js';
import { ApiId, ApiOneOf, MessageResponse } from '../platform/http/responses.js';

export class OrganizationSummary {
  @ApiId() id!: string;
  @ApiProperty() name!: string;
}

export class OrganizationWithRole extends OrganizationSummary {
  @ApiOneOf(ROLES) role!: Role;
}

export class RegisterResponse extends MessageResponse {
  @ApiProperty({ description: 'The ingestion key. It is shown only here.' }) apiKey!: string;
  @ApiProperty() organization!: OrganizationSummary;
  @ApiProperty() user!: UserSummary;
}

export class LoginResponse extends MessageResponse {
  @ApiProperty() requiresMfa!: boolean;
  @ApiProperty() user!: UserSummary;
  @ApiProperty() organization!: OrganizationWithRole;
}

export class CurrentUser extends UserSummary {
  @ApiProperty() mfaEnabled!: boolean;
}

export class CurrentOrganization extends OrganizationWithRole {
  @ApiProperty() slaConfig!: SlaConfig;
}

export class MeResponse {
  @ApiProperty() user!: CurrentUser;
  @ApiProperty() organization!: CurrentOrganization;
}

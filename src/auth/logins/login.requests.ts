import { Email, Text, Uuid } from '../../platform/http/input/field-types.js';
import { MfaCode, Password } from '../credential-fields.js';

export class LoginRequest {
  @Email({ example: 'ada@example.com' }) email!: string;
  @Password() password!: string;
}

export class VerifyLoginRequest {
  @Text() challengeToken!: string;
  @MfaCode() code!: string;
}

export class SwitchOrganizationRequest {
  @Uuid() organizationId!: string;
}

import { Email } from '../../platform/http/input/field-types.js';
import { NewPassword, Password, TokenRequest } from '../credential-fields.js';

export class ChangePasswordRequest {
  @Password() currentPassword!: string;
  @NewPassword() newPassword!: string;
}

export class ResetLinkRequest {
  @Email() email!: string;
}

export class CompleteResetRequest extends TokenRequest {
  @NewPassword() password!: string;
}

export class CompleteAccountResetRequest extends TokenRequest {
  @NewPassword() newPassword!: string;
}

import { Email, Text } from '../../platform/http/input/field-types.js';
import { NewPassword } from '../credential-fields.js';

export class RegisterRequest {
  @Text({ example: 'Acme Pay' }) organizationName!: string;
  @Text({ example: 'Ada' }) firstName!: string;
  @Text({ example: 'Obi' }) lastName!: string;
  @Email({ example: 'ada@example.com' }) email!: string;
  @NewPassword() password!: string;
}

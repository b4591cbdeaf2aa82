import { Email, Text, textThat } from '../platform/http/input/field-types.js';
import { Field } from '../platform/http/input/field.js';

const PASSWORD_LENGTH = { minLength: 8, maxLength: 128 };

export function NewPassword(): PropertyDecorator {
  const { minLength, maxLength } = PASSWORD_LENGTH;
  const type = textThat(`${minLength} to ${maxLength} characters long`, (text) => {
    const { length } = Array.from(text);
    return length >= minLength && length <= maxLength;
  });
  return Field({ ...type, schema: { type: String, format: 'password', ...PASSWORD_LENGTH } });
}

export class RegisterRequest {
  @Text({ example: 'Acme Pay' }) organizationName!: string;
  @Text({ example: 'Ada' }) firstName!: string;
  @Text({ example: 'Obi' }) lastName!: string;
  @Email({ example: 'ada@example.com' }) email!: string;
  @NewPassword() password!: string;
}

export class LoginRequest {
  @Email({ example: 'ada@example.com' }) email!: string;
  @Text({ maxLength: 1024 }) password!: string;
}

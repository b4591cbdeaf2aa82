import { dictionary } from '@zxcvbn-ts/language-common';
import { Text } from '../platform/http/input/field-types.js';
import { Field, type FieldOptions } from '../platform/http/input/field.js';

const LENGTH = { minLength: 8, maxLength: 128 };
const COMMON = new Set(
  dictionary['passwords-common'].filter(({ length }) => length >= LENGTH.minLength),
);
const ONE_PIECE_REPEATED = /^(.{1,3})\1+$/su;

function newPasswordProblem(value: unknown): string | undefined {
  if (typeof value !== 'string') return 'must be a string';
  const { length } = Array.from(value);
  if (length < LENGTH.minLength || length > LENGTH.maxLength) {
    return `must be ${LENGTH.minLength} to ${LENGTH.maxLength} characters long`;
  }
  const isCommon = COMMON.has(value.normalize('NFKC').toLowerCase());
  const isTrivial = length < 2 * LENGTH.minLength && ONE_PIECE_REPEATED.test(value);
  return isCommon || isTrivial || value.trim() === '' ? 'is too common: choose another' : undefined;
}

export function NewPassword(options?: FieldOptions): PropertyDecorator {
  const schema = { type: String, format: 'password', ...LENGTH };
  return Field({ schema, problem: newPasswordProblem }, options);
}

/** A password that is checked, not chosen, so the rules for new ones do not apply. */
export function Password(): PropertyDecorator {
  return Text({ maxLength: 1024 });
}

export function MfaCode(): PropertyDecorator {
  return Text({ maxLength: 64, description: 'From the authenticator app, or a backup code.' });
}

export class TokenRequest {
  @Text() token!: string;
}

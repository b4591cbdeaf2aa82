import type { Type } from '@nestjs/common';
import { ApiError, type FieldError, refuseIfAny } from '../api-error.js';
import { type DeclaredField, fieldsOf, isRecord } from './field.js';

type Input = Record<string, unknown>;

/**
 * Checks plain input against a request class, and gives it back as an instance.
 *
 * This is one pass in place of Nest's ValidationPipe. That pipe drops keys such as `constructor`
 * from free-form objects, takes quadratic time in their number, and looks up a class's rules anew
 * for every object, which costs more than evaluating a payment does.
 */
export function parseInput<T extends object>(type: Type<T>, input: unknown): T {
  if (!isRecord(input)) {
    throw ApiError.invalidField('body', 'must be a JSON object, sent as application/json');
  }
  const errors: FieldError[] = [];
  const instance = readObject(type, input, '', errors);
  refuseIfAny(errors);
  return instance;
}

function readObject<T extends object>(
  type: Type<T>,
  input: Input,
  prefix: string,
  errors: FieldError[],
): T {
  const fields = fieldsOf(type) ?? new Map<string, DeclaredField>();
  const instance = new type();
  for (const [name, field] of fields) {
    const value = input[name];
    if (value !== undefined && (value !== null || field.keepsNull)) {
      (instance as Input)[name] = readValue(field, value, prefix + name, errors);
    } else if (!field.optional) {
      errors.push({ path: prefix + name, message: 'is required' });
    }
  }
  for (const name of Object.keys(input)) {
    if (!fields.has(name)) errors.push({ path: prefix + name, message: 'is not a known field' });
  }
  return instance;
}

function readValue(
  field: DeclaredField,
  given: unknown,
  path: string,
  errors: FieldError[],
): unknown {
  const value = field.normalize ? field.normalize(given) : given;
  const message = field.problem(value);
  if (message !== undefined) errors.push({ path, message });
  const nested = field.nested as Type<object> | undefined;
  if (message !== undefined || !nested || value === null) return value;
  return Array.isArray(value)
    ? value.map((item: Input, index) => readObject(nested, item, `${path}.${index}.`, errors))
    : readObject(nested, value as Input, `${path}.`, errors);
}

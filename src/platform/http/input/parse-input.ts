import type { Type } from '@nestjs/common';
import { validateSync, type ValidationError } from 'class-validator';
import { ApiError, type FieldError, refuseIfAny } from '../api-error.js';
import { fieldsOf, type FieldType, isRecord } from './field.js';

/** Checks plain input against a request class, and gives it back as an instance. */
export function parseInput<T extends object>(type: Type<T>, input: unknown): T {
  if (!isRecord(input)) {
    throw ApiError.invalidField('body', 'must be a JSON object, sent as application/json');
  }
  const unknownFields: FieldError[] = [];
  const instance = instantiate(type, input, '', unknownFields);
  const errors = validateSync(instance, { stopAtFirstError: true, forbidUnknownValues: false });
  refuseIfAny([...flatten(errors, ''), ...unknownFields]);
  return instance;
}

/**
 * Does the work of class-transformer, which drops keys such as `constructor` from free-form
 * objects, and takes quadratic time in the number of keys.
 */
function instantiate<T extends object>(
  type: Type<T>,
  input: Record<string, unknown>,
  prefix: string,
  unknownFields: FieldError[],
): T {
  const fields = fieldsOf(type);
  const instance = new type();
  for (const [name, value] of Object.entries(input)) {
    const field = fields?.get(name);
    if (!field) {
      unknownFields.push({ path: prefix + name, message: 'is not a known field' });
    } else if (value !== undefined && (value !== null || field.keepsNull)) {
      Reflect.set(instance, name, convert(field, value, prefix + name, unknownFields));
    }
  }
  return instance;
}

function convert(field: FieldType, value: unknown, path: string, unknown: FieldError[]): unknown {
  const { nested } = field;
  if (!nested) return field.normalize ? field.normalize(value) : value;
  if (field.problem(value) !== undefined) return value;
  const items = value as Record<string, unknown> | Record<string, unknown>[];
  return Array.isArray(items)
    ? items.map((item, index) => instantiate(nested, item, `${path}.${index}.`, unknown))
    : instantiate(nested, items, `${path}.`, unknown);
}

function flatten(errors: ValidationError[], prefix: string): FieldError[] {
  return errors.flatMap((error) => {
    const path = prefix + error.property;
    const message = error.constraints?.field;
    return message ? [{ path, message }] : flatten(error.children ?? [], `${path}.`);
  });
}

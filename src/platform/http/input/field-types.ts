import type { Type } from '@nestjs/common';
import { isEmail, isISO31661Alpha2, isUUID } from 'class-validator';
import { isCurrency } from '../../money/currencies.js';
import { isTimeZone, parseInstant } from '../../time/instants.js';
import { Field, type FieldOptions, type FieldType, isRecord } from './field.js';

export const OPTIONAL = { optional: true } as const;

const DEFAULT_MAX_LENGTH = 255;
const PLAIN_DECIMAL = /^\d{1,30}(\.\d{1,30})?$/;

interface Range {
  min?: number;
  max?: number;
}

/** A field of text that `accepts`, described to the caller as `expected`. */
export function textThat(expected: string, accepts: (text: string) => boolean): FieldType {
  return {
    schema: { type: String },
    problem: (value) =>
      typeof value === 'string' && accepts(value) ? undefined : `must be ${expected}`,
  };
}

/** A required one may not be blank. */
export function Text(options: FieldOptions & { maxLength?: number } = {}): PropertyDecorator {
  const { maxLength = DEFAULT_MAX_LENGTH, ...rest } = options;
  const problem = (value: unknown): string | undefined => {
    if (typeof value !== 'string') return 'must be a string';
    if (value.length > maxLength) return `must be at most ${maxLength} characters long`;
    return !options.optional && value.trim() === '' ? 'must not be blank' : undefined;
  };
  return Field({ schema: { type: String, maxLength }, problem }, rest);
}

export function OneOf(choices: readonly string[], options?: FieldOptions): PropertyDecorator {
  const type = textThat(`one of ${choices.join(', ')}`, (text) => choices.includes(text));
  return Field({ ...type, schema: { type: String, enum: [...choices] } }, options);
}

export function Flag(options?: FieldOptions): PropertyDecorator {
  const problem = (value: unknown): string | undefined =>
    typeof value === 'boolean' ? undefined : 'must be true or false';
  return Field({ schema: { type: Boolean }, problem }, options);
}

export function numberIn(type: 'number' | 'integer', { min, max }: Range): FieldType {
  const isType = type === 'integer' ? Number.isSafeInteger : Number.isFinite;
  const problem = (value: unknown): string | undefined => {
    if (!isType(value)) return `must be ${type === 'integer' ? 'a whole number' : 'a number'}`;
    if (min !== undefined && (value as number) < min) return `must be at least ${min}`;
    return max !== undefined && (value as number) > max ? `must be at most ${max}` : undefined;
  };
  return { schema: { type, minimum: min, maximum: max }, problem };
}

export function Numeric({ min, max, ...options }: FieldOptions & Range = {}): PropertyDecorator {
  return Field(numberIn('number', { min, max }), options);
}

export function Whole({ min, max, ...options }: FieldOptions & Range = {}): PropertyDecorator {
  return Field(numberIn('integer', { min, max }), options);
}

export function Positive(options?: FieldOptions): PropertyDecorator {
  const problem = (value: unknown): string | undefined =>
    typeof value === 'number' && value > 0 ? undefined : 'must be a number above 0';
  return Field({ schema: { type: Number, minimum: 0, exclusiveMinimum: true }, problem }, options);
}

export function DecimalText(
  sign: 'positive' | 'non-negative',
  options?: FieldOptions,
): PropertyDecorator {
  const type = textThat(
    `a ${sign} decimal in a string, such as "1500.50"`,
    (text) => PLAIN_DECIMAL.test(text) && (sign === 'non-negative' || /[1-9]/.test(text)),
  );
  return Field({ ...type, schema: { type: String, pattern: PLAIN_DECIMAL.source } }, options);
}

/** Made upper case. */
export function Currency(options?: FieldOptions): PropertyDecorator {
  const type = textThat('an ISO 4217 currency code, such as NGN', isCurrency);
  return Field(
    { ...type, schema: { type: String, example: 'NGN' }, normalize: upperCase },
    options,
  );
}

/** Made upper case. */
export function CountryCode(options?: FieldOptions): PropertyDecorator {
  const type = textThat('an ISO 3166-1 alpha-2 country code, such as NG', isISO31661Alpha2);
  return Field({ ...type, schema: { type: String, example: 'NG' }, normalize: upperCase }, options);
}

/** Made lower case. */
export const emailAddress: FieldType = {
  ...textThat('an email address', (text) => isEmail(text) && !text.includes('"')),
  schema: { type: String, format: 'email' },
  normalize: trimmedLowerCase,
};

export function Email(options?: FieldOptions): PropertyDecorator {
  return Field(emailAddress, options);
}

export function Instant(options?: FieldOptions): PropertyDecorator {
  const type = textThat(
    'a real ISO 8601 date and time with its offset, such as 2026-03-01T09:30:00+01:00',
    (text) => parseInstant(text) !== undefined,
  );
  return Field({ ...type, schema: { type: String, format: 'date-time' } }, options);
}

export function TimeZone(options?: FieldOptions): PropertyDecorator {
  return Field(textThat('an IANA time zone, such as Africa/Lagos', isTimeZone), options);
}

export const uuid: FieldType = {
  ...textThat('a UUID', (text) => isUUID(text)),
  schema: { type: String, format: 'uuid' },
  normalize: trimmedLowerCase,
};

export function Uuid(options?: FieldOptions): PropertyDecorator {
  return Field(uuid, options);
}

/** Null or an empty string clears what it names. */
export function UuidOrNone(options?: FieldOptions): PropertyDecorator {
  const type: FieldType = {
    schema: { type: String, format: 'uuid', nullable: true },
    keepsNull: true,
    normalize: (value) => (value === '' ? null : trimmedLowerCase(value)),
    problem: (value) => (value === null ? undefined : uuid.problem(value)),
  };
  return Field(type, options);
}

/** An object whose contents are the caller's own. */
export function FreeForm(options?: FieldOptions): PropertyDecorator {
  const schema = { type: Object, additionalProperties: true };
  return Field({ schema, problem: objectProblem }, options);
}

export function Nested(type: Type, options?: FieldOptions): PropertyDecorator {
  return Field({ schema: { type }, nested: type, problem: objectProblem }, options);
}

export function ListOf(
  type: Type,
  { maxItems, ...options }: FieldOptions & { maxItems: number },
): PropertyDecorator {
  const problem = (value: unknown): string | undefined => {
    if (!Array.isArray(value) || !value.every(isRecord)) return 'must be a list of objects';
    return value.length > maxItems ? `must have at most ${maxItems} items` : undefined;
  };
  return Field({ schema: { type: [type], maxItems }, nested: type, problem }, options);
}

/** A list whose items are each of one plain type. */
export function Each(
  item: FieldType,
  { maxItems, ...options }: FieldOptions & { maxItems: number },
): PropertyDecorator {
  const normalize = (value: unknown): unknown =>
    Array.isArray(value) && item.normalize ? value.map((one) => item.normalize?.(one)) : value;
  const problem = (value: unknown): string | undefined => {
    if (!Array.isArray(value)) return 'must be a list';
    if (value.length > maxItems) return `must have at most ${maxItems} items`;
    const index = value.findIndex((one) => item.problem(one) !== undefined);
    return index < 0 ? undefined : `item ${index + 1} ${item.problem(value[index])}`;
  };
  return Field({ schema: { type: [String], maxItems }, normalize, problem }, options);
}

/** For `normalize`, on a value that may not be text. */
export function trimmedLowerCase(value: unknown): unknown {
  return typeof value === 'string' ? value.trim().toLowerCase() : value;
}

function upperCase(value: unknown): unknown {
  return typeof value === 'string' ? value.toUpperCase() : value;
}

function objectProblem(value: unknown): string | undefined {
  return isRecord(value) ? undefined : 'must be an object';
}

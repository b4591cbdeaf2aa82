import type { Type } from '@nestjs/common';
import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';

export interface FieldOptions {
  /** An optional field may be absent or null. */
  optional?: boolean;
  description?: string;
  example?: unknown;
}

export interface FieldType {
  schema: ApiPropertyOptions;
  /** What is wrong with a value that is present, as the end of a sentence about the field. */
  problem(value: unknown): string | undefined;
  /** Runs before the check, on a value of any type. */
  normalize?(value: unknown): unknown;
  /** The class of the value, or of each item of a list. */
  nested?: Type;
  /** Keeps null as a value, for a field that it clears. */
  keepsNull?: boolean;
}

export interface DeclaredField extends FieldType {
  optional: boolean;
}

const fieldsByClass = new Map<unknown, Map<string, DeclaredField>>();

/** Declares a field of a request once, for both validation and the OpenAPI document. */
export function Field(type: FieldType, options: FieldOptions = {}): PropertyDecorator {
  const { optional = false, ...documentation } = options;
  return (target, name) => {
    const fields = new Map(fieldsOf(target.constructor as Type));
    fieldsByClass.set(target.constructor, fields.set(String(name), { ...type, optional }));
    const schema = { ...type.schema, ...documentation, required: !optional } as ApiPropertyOptions;
    ApiProperty(schema)(target, name);
  };
}

/** The declared fields of a class, inherited ones too. */
export function fieldsOf(type: Type | null): ReadonlyMap<string, DeclaredField> | undefined {
  if (type === null) return undefined;
  return fieldsByClass.get(type) ?? fieldsOf(Object.getPrototypeOf(type) as Type | null);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

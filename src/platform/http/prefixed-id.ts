import { randomUUID } from 'node:crypto';
import { Param } from '@nestjs/common';
import { ApiError } from './api-error.js';

/** An id of the identity API: its type, then 32 hex digits. */
export function newId(prefix: string): string {
  return toPrefixedId(prefix, randomUUID());
}

export function toPrefixedId(prefix: string, uuid: string): string {
  return `${prefix}_${uuid.replaceAll('-', '')}`;
}

export function isPrefixedId(prefix: string, text: string): boolean {
  return text.startsWith(`${prefix}_`) && /^[0-9a-f]{32}$/.test(text.slice(prefix.length + 1));
}

/** Anything that is not such an id names nothing, so it gets 404 like any unknown id. */
export function checkedId(prefix: string, resource: string, text: string): string {
  if (!isPrefixedId(prefix, text)) throw ApiError.notFound(resource);
  return text;
}

export function PrefixedIdParam(
  prefix: string,
  resource: string,
  name = `${resource}_id`,
): ParameterDecorator {
  return Param(name, { transform: (value: string): string => checkedId(prefix, resource, value) });
}

import { Param } from '@nestjs/common';
import { ApiError } from '../../platform/http/api-error.js';

export const MAX_VERSION = 999_999_999;

/** Makes a number of text that can name a version, and leaves anything else as it is. */
export function readVersion(value: unknown): unknown {
  return typeof value === 'string' && /^[1-9]\d{0,8}$/.test(value) ? Number(value) : value;
}

/** A version's number in the path. Anything else names nothing, so it gets 404. */
export function VersionParam(): ParameterDecorator {
  return Param('version', {
    transform: (value: unknown): number => {
      const version = readVersion(String(value));
      if (typeof version !== 'number') throw ApiError.notFound('version');
      return version;
    },
  });
}

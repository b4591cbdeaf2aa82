import { Param } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { ApiError } from '../api-error.js';

/** A UUID in the path. Anything else names nothing, so it gets 404 like any unknown id. */
export function IdParam(resource: string, name = 'id'): ParameterDecorator {
  return Param(name, {
    transform: (value: string): string => {
      if (!isUUID(value)) throw ApiError.notFound(resource);
      return value.toLowerCase();
    },
  });
}

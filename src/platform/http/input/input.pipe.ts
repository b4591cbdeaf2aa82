import type { ArgumentMetadata, PipeTransform, Type } from '@nestjs/common';
import { ApiError } from '../api-error.js';
import { findUnstorable } from '../unstorable.js';
import { fieldsOf } from './field.js';
import { parseInput } from './parse-input.js';

/** Checks every body, query and path parameter before a controller sees it. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { type, metatype, data }: ArgumentMetadata): unknown {
    if (type === 'custom') return value;
    // Bodies were checked for this as they were parsed.
    const problem = type === 'body' ? undefined : findUnstorable(value);
    if (problem) throw ApiError.invalidField(data ?? problem.path, problem.message);
    const isRequestClass = metatype !== undefined && fieldsOf(metatype) !== undefined;
    return isRequestClass ? parseInput(metatype as Type<object>, value) : value;
  }
}

import { createParamDecorator } from '@nestjs/common';
import type { Request } from 'express';
import { ApiError } from '../http/api-error.js';

export const IDEMPOTENCY_KEY_HEADER = 'idempotency-key';
export const REPLAYED_HEADER = 'Idempotent-Replayed';

const MAX_KEY_LENGTH = 255;

/** The required `idempotency-key` header. */
export const IdempotencyKey = createParamDecorator((_data: unknown, context): string => {
  const key = context.switchToHttp().getRequest<Request>().get(IDEMPOTENCY_KEY_HEADER);
  if (!key || key.length > MAX_KEY_LENGTH) {
    const message = `is a required header of 1 to ${MAX_KEY_LENGTH} characters`;
    throw ApiError.invalidField(IDEMPOTENCY_KEY_HEADER, message);
  }
  return key;
});

export function keyReused(): ApiError {
  const detail = 'This idempotency key was used with another request. Use a new key for a new one.';
  return new ApiError(422, 'idempotency_key_reused', detail);
}

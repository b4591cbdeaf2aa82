import { createParamDecorator } from '@nestjs/common';
import type { Request, Response } from 'express';
import { ApiError } from '../http/api-error.js';

export const IDEMPOTENCY_KEY_HEADER = 'idempotency-key';
export const REPLAYED_HEADER = 'Idempotent-Replayed';

const MAX_KEY_LENGTH = 255;

export function idempotencyKeyOf(request: Request): string | undefined {
  const key = request.get(IDEMPOTENCY_KEY_HEADER);
  if (key && key.length > MAX_KEY_LENGTH) throw invalidKey();
  return key || undefined;
}

export function requiredIdempotencyKeyOf(request: Request): string {
  const key = idempotencyKeyOf(request);
  if (!key) throw invalidKey();
  return key;
}

/** The required `idempotency-key` header. */
export const IdempotencyKey = createParamDecorator((_data: unknown, context): string =>
  requiredIdempotencyKeyOf(context.switchToHttp().getRequest<Request>()),
);

export const OptionalIdempotencyKey = createParamDecorator(
  (_data: unknown, context): string | undefined =>
    idempotencyKeyOf(context.switchToHttp().getRequest<Request>()),
);

/** Marks the response of a repeat. */
export function answerOf<Answer>(
  response: Response,
  done: { answer: Answer; replayed: boolean },
): Answer {
  if (done.replayed) response.setHeader(REPLAYED_HEADER, 'true');
  return done.answer;
}

function invalidKey(): ApiError {
  const message = `must be a header of 1 to ${MAX_KEY_LENGTH} characters`;
  return ApiError.invalidField(IDEMPOTENCY_KEY_HEADER, message);
}

export function keyReused(): ApiError {
  const detail = 'This idempotency key was used with another request. Use a new key for a new one.';
  return new ApiError(422, 'idempotency_key_reused', detail);
}

import { createParamDecorator } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import type { KeyHolder } from '../http/access.js';
import { IDEMPOTENCY_KEY_HEADER, requiredIdempotencyKeyOf } from './idempotency-key.js';
import type { Keyed as OnceKey } from './once.js';

/** A call to the identity API that must be safe to repeat. */
export interface KeyedCall {
  caller: KeyHolder;
  /** Its pattern, such as `/v1/sessions/kyc`. */
  route: string;
  idempotencyKey: string;
  response: Response;
}

export const Keyed = createParamDecorator((_data: unknown, context): KeyedCall => {
  const http = context.switchToHttp();
  const request = http.getRequest<Request>();
  return {
    caller: request.user as KeyHolder,
    route: (request.route as { path: string }).path,
    idempotencyKey: requiredIdempotencyKeyOf(request),
    response: http.getResponse<Response>(),
  };
});

export function TakesIdempotencyKey(): MethodDecorator {
  return ApiHeader({ name: IDEMPOTENCY_KEY_HEADER, required: true });
}

/** For a route under a parent, whose id already belongs to one environment. */
export function keyedFor({ caller, route, idempotencyKey }: KeyedCall, parentId: string): OnceKey {
  return {
    organizationId: caller.organizationId,
    scope: `${route} ${parentId}`,
    key: idempotencyKey,
  };
}

import { createParamDecorator } from '@nestjs/common';
import type { Request, Response } from 'express';
import { parseAddress } from '../network/address-range.js';
import { requestIdOf } from './request-log.js';

const MAX_USER_AGENT_LENGTH = 300;

/** Where a request came from. */
export interface Origin {
  ipAddress: string | undefined;
  userAgent: string | undefined;
  requestId: string;
}

export function originOf(request: Request): Origin {
  return {
    ipAddress: parseAddress(request.ip)?.toString(),
    userAgent: request.get('user-agent')?.slice(0, MAX_USER_AGENT_LENGTH),
    requestId: requestIdOf(request.res as Response),
  };
}

export const From = createParamDecorator((_data: unknown, context) =>
  originOf(context.switchToHttp().getRequest<Request>()),
);

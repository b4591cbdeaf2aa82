import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler, Response } from 'express';
import type { Log } from '../logging/log.js';

const REQUEST_ID = 'x-request-id';
const SAFE_REQUEST_ID = /^[\w.:-]{1,100}$/;

/** Gives each request an id, the caller's own if it sent a plain one, and logs its outcome. */
export function requestLog(log: Log): RequestHandler {
  return (request, response, next) => {
    const startedMs = performance.now();
    const given = request.headers[REQUEST_ID];
    const requestId =
      typeof given === 'string' && SAFE_REQUEST_ID.test(given) ? given : randomUUID();
    response.setHeader(REQUEST_ID, requestId);
    response.once('close', () => {
      log.info('Request', {
        requestId,
        method: request.method,
        route: routePattern(request),
        status: response.writableEnded ? response.statusCode : 'aborted',
        durationMs: Math.round(performance.now() - startedMs),
        organizationId: request.user?.organizationId,
      });
    });
    next();
  };
}

export function requestIdOf(response: Response): string {
  return String(response.getHeader(REQUEST_ID));
}

/** The pattern and not the URL, which may hold a token or a customer's details. */
function routePattern(request: Request): string | undefined {
  return (request.route as { path?: string } | undefined)?.path;
}

import express, { type RequestHandler } from 'express';
import { ApiError } from './api-error.js';
import { ifTooLarge } from './body-errors.js';

const TAKES_XML = /^\/api\/v1\/transactions\/adapters\/[^/]+\/?$/i;

/** Leaves the bytes of an XML body in `request.body`, on the routes that read one. */
export function xmlBody(): RequestHandler {
  const read = express.raw({ type: ['application/xml', 'text/xml', '+xml'], limit: '1mb' });
  return (request, response, next) => {
    if (!TAKES_XML.test(request.path)) return next();
    read(request, response, (error?: unknown) => next(error ? unreadable(error) : undefined));
  };
}

function unreadable(error: unknown): ApiError {
  return (
    ifTooLarge(error, 'Send an XML body of at most 1 MB.') ??
    new ApiError(400, 'malformed_xml', 'The body could not be read. Send it again, whole.')
  );
}

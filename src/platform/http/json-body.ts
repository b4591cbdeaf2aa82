import { isUtf8 } from 'node:buffer';
import express, { type RequestHandler } from 'express';
import { ApiError } from './api-error.js';
import { ifTooLarge } from './body-errors.js';
import { findUnstorable } from './unstorable.js';

const TAKES_IMAGES = /^\/v1\/(verifications|sessions)\/kyc\/?$/i;
const TAKES_RAW_BYTES = /^\/v1\/uploads\/[^/]+\/?$/i;

/** Parses JSON bodies, and refuses what could not be stored as it was sent. */
export function jsonBody(): RequestHandler {
  const [small, large] = [parser(1), parser(15)];
  return (request, response, next) => {
    if (request.method === 'PUT' && TAKES_RAW_BYTES.test(request.path)) return next();
    const parse = TAKES_IMAGES.test(request.path) ? large : small;
    parse(request, response, (error?: unknown) => {
      if (error) return next(unreadable(error));
      const problem = findUnstorable(request.body);
      next(problem && ApiError.invalid([problem]));
    });
  };
}

function parser(megabytes: number): RequestHandler {
  return express.json({
    limit: megabytes * 1024 * 1024,
    verify: (_request, _response, bytes) => {
      if (!isUtf8(bytes)) throw new Error('Not UTF-8');
    },
  });
}

/** The parser's own message quotes the body, so it is not passed on. */
function unreadable(error: unknown): ApiError {
  return (
    ifTooLarge(error, 'Send a JSON body of at most 1 MB, or 15 MB with images.') ??
    new ApiError(400, 'malformed_json', 'Send a well-formed JSON object, encoded as UTF-8.')
  );
}

import { isUtf8 } from 'node:buffer';
import express, { type RequestHandler } from 'express';
import { ApiError } from './api-error.js';
import { findUnstorable } from './unstorable.js';

const MAX_JSON_BYTES = 1024 * 1024;

/** Parses JSON bodies, and refuses what could not be stored as it was sent. */
export function jsonBody(): RequestHandler {
  const parse = express.json({
    limit: MAX_JSON_BYTES,
    verify: (_request, _response, bytes) => {
      if (!isUtf8(bytes)) throw new Error('Not UTF-8');
    },
  });
  return (request, response, next) => {
    parse(request, response, (error?: unknown) => {
      if (error) return next(unreadable(error));
      const problem = findUnstorable(request.body);
      next(problem && ApiError.invalid([problem]));
    });
  };
}

/** The parser's own message quotes the body, so it is not passed on. */
function unreadable(error: unknown): ApiError {
  if ((error as { type?: string }).type === 'entity.too.large') {
    return new ApiError(413, 'body_too_large', 'Send a JSON body of at most 1 MB.');
  }
  return new ApiError(400, 'malformed_json', 'Send a well-formed JSON object, encoded as UTF-8.');
}

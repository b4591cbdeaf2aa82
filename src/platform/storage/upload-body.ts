import express, { type Request, type Response } from 'express';
import { ApiError } from '../http/api-error.js';
import { ifTooLarge } from '../http/body-errors.js';
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_MEGABYTES } from './uploads.js';

const parseRaw = express.raw({ type: () => true, limit: MAX_UPLOAD_BYTES, inflate: false });

/** The request's bytes as they were sent, whatever their content type. */
export function readUploadBody(request: Request, response: Response): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    parseRaw(request, response, (error?: unknown) => {
      if (error) reject(unreadable(error));
      else resolve((request.body as Buffer | undefined) ?? Buffer.alloc(0));
    });
  });
}

function unreadable(error: unknown): ApiError {
  return (
    ifTooLarge(error, `Upload a file of at most ${MAX_UPLOAD_MEGABYTES} MB.`) ??
    new ApiError(400, 'unreadable_upload', 'Send the whole file, with no Content-Encoding.')
  );
}

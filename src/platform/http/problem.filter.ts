import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { Response } from 'express';
import { isDatabaseUnavailable } from '../database/database-errors.js';
import { Log } from '../logging/log.js';
import { ApiError } from './api-error.js';
import { type Problem, PROBLEM_JSON } from './problem.response.js';
import { requestIdOf } from './request-log.js';

/** Turns every failure into the one error format. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(thrown: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const requestId = requestIdOf(response);
    const error = toApiError(thrown);
    if (error.status >= 500 && error !== thrown) {
      this.log.error('A request failed', { requestId, error: thrown });
    }
    if (response.headersSent) return void response.destroy();

    const { errors, retryAfterSeconds, members } = error.extras;
    if (retryAfterSeconds) response.setHeader('Retry-After', retryAfterSeconds);
    const problem: Problem = {
      type: 'about:blank',
      title: STATUS_CODES[error.status] ?? 'Error',
      status: error.status,
      code: error.code,
      detail: error.message,
      requestId,
      errors,
      ...members,
    };
    response.status(error.status).type(PROBLEM_JSON).send(JSON.stringify(problem));
  }
}

function toApiError(thrown: unknown): ApiError {
  if (thrown instanceof ApiError) return thrown;
  if (thrown instanceof HttpException && thrown.getStatus() < 500) return fromFramework(thrown);
  if (isDatabaseUnavailable(thrown)) {
    const detail = 'The database is down or busy. Send the same request again shortly.';
    return ApiError.unavailable('database_unavailable', detail);
  }
  const detail = 'Something failed on the server. Give the operator the request id.';
  return new ApiError(500, 'internal_error', detail);
}

function fromFramework(exception: HttpException): ApiError {
  const status = exception.getStatus();
  if (status === 404) {
    return new ApiError(404, 'route_not_found', 'There is no such route. See /docs for the list.');
  }
  if (status === 413) return new ApiError(413, 'file_too_large', 'Send a smaller file.');
  return new ApiError(status, 'bad_request', 'The request cannot be read. Check its URL and form.');
}

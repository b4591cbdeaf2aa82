import type { Problem } from './problem.response.js';

export interface FieldError {
  path: string;
  message: string;
}

interface Extras {
  errors?: FieldError[];
  retryAfterSeconds?: number;
  /** More members for the body. */
  members?: Pick<Problem, 'fileUrl'>;
}

const MAX_FIELD_ERRORS = 50;

/** A refusal that the caller is told about: a stable code, and a detail that says what to do. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly extras: Extras = {},
  ) {
    super(detail);
  }

  static invalid(errors: FieldError[]): ApiError {
    const first = errors.slice(0, 3).map(({ path, message }) => `${path} ${message}`.trim());
    const more = errors.length > first.length ? `; and ${errors.length - first.length} more` : '';
    const detail = `Correct the request: ${first.join('; ')}${more}.`;
    return new ApiError(400, 'validation_failed', detail, {
      errors: errors.slice(0, MAX_FIELD_ERRORS),
    });
  }

  static invalidField(path: string, message: string): ApiError {
    return ApiError.invalid([{ path, message }]);
  }

  static unauthenticated(code: string, detail: string): ApiError {
    return new ApiError(401, code, detail);
  }

  static forbidden(code: string, detail: string): ApiError {
    return new ApiError(403, code, detail);
  }

  /** Also the answer for another tenant's id. */
  static notFound(resource: string): ApiError {
    return new ApiError(404, 'not_found', `There is no such ${resource}. Check the id.`);
  }

  static conflict(code: string, detail: string): ApiError {
    return new ApiError(409, code, detail);
  }

  static rateLimited(detail: string, retryAfterMs: number): ApiError {
    const retryAfterSeconds = Math.max(1, Math.ceil(retryAfterMs / 1000));
    return new ApiError(429, 'rate_limited', detail, { retryAfterSeconds });
  }

  static unavailable(code: string, detail: string): ApiError {
    return new ApiError(503, code, detail, { retryAfterSeconds: 1 });
  }
}

export function refuseIfAny(errors: FieldError[]): void {
  if (errors.length > 0) throw ApiError.invalid(errors);
}

import { ApiError } from './api-error.js';

/** The refusal for an error of one of Express's body parsers, if it says that the limit was passed. */
export function ifTooLarge(error: unknown, detail: string): ApiError | undefined {
  const isTooLarge = (error as { type?: string }).type === 'entity.too.large';
  return isTooLarge ? new ApiError(413, 'body_too_large', detail) : undefined;
}

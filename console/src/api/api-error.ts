import type { components } from '../../generated/schema';

type Problem = components['schemas']['Problem'];

export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Problem>,
  ) {
    super(problem.detail ?? `The server answered with status ${status}. Try again.`);
  }

  static async from(response: Response): Promise<ApiError> {
    // A proxy's error page is not JSON.
    const problem = (await response.json().catch(() => ({}))) as Partial<Problem>;
    return new ApiError(response.status, problem);
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export function fieldErrorsOf(error: unknown): NonNullable<Problem['errors']> {
  return (error instanceof ApiError && error.problem.errors) || [];
}

export function messageOf(error: unknown): string {
  if (!(error instanceof ApiError)) return 'The server could not be reached. Try again.';
  // An error that repeats the detail is a whole sentence already.
  const fields = fieldErrorsOf(error)
    .filter(({ message }) => message !== error.message)
    .map(({ path, message }) => `${path} ${message}.`);
  return fields.length > 0 ? fields.join(' ') : error.message;
}

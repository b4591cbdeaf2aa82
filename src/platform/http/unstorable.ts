import type { FieldError } from './api-error.js';

export const MAX_DEPTH = 32;
// With the `u` flag, a surrogate matches only when it is not half of a pair.
const UNSTORABLE_TEXT = /[\0\p{Surrogate}]/u;

/** The first thing in parsed input that Postgres would refuse or that JSON cannot give back. */
export function findUnstorable(value: unknown, depth = 1): FieldError | undefined {
  if (typeof value === 'string' && UNSTORABLE_TEXT.test(value)) {
    return { path: '', message: 'must not contain a NUL character or a lone surrogate' };
  }
  if (typeof value === 'number' && !Number.isFinite(value)) {
    return { path: '', message: 'is too large a number' };
  }
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > MAX_DEPTH) return { path: '', message: `is nested more than ${MAX_DEPTH} deep` };

  for (const [key, child] of Object.entries(value)) {
    if (UNSTORABLE_TEXT.test(key)) {
      return { path: '', message: 'has a field name with a NUL character or a lone surrogate' };
    }
    const problem = findUnstorable(child, depth + 1);
    if (problem) return { ...problem, path: problem.path ? `${key}.${problem.path}` : key };
  }
  return undefined;
}

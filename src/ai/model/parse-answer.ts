import { findUnstorable } from '../../platform/http/unstorable.js';
import { ModelFailure } from './language-model.js';

/** Holds a model's JSON to the same limits as a request's. */
export function parseAnswer(text: string): unknown {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    throw ModelFailure.unusable('is not JSON');
  }
  const problem = findUnstorable(parsed);
  if (problem) throw ModelFailure.unusable(problem.message);
  return parsed;
}

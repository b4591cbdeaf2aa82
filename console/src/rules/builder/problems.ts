import { createContext, use } from 'react';
import type { fieldErrorsOf } from '../../api/api-error';
import { capitalize } from '../../shared/words';

export type Problems = ReturnType<typeof fieldErrorsOf>;

export const ProblemsContext = createContext<Problems>([]);

/** Gives the API's complaint about a key under `path`, or about `path` itself. */
export function useProblems(path = ''): (key?: string) => string | undefined {
  const problems = use(ProblemsContext);
  return (key) => {
    const wanted = [path, key].filter(Boolean).join('.');
    const message = problems.find((problem) => problem.path === wanted)?.message;
    return message && `${capitalize(message)}.`;
  };
}

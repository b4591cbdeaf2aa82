import { createContext, use } from 'react';

/** What a field needs from the form around it. */
export interface Entries {
  get: (path: string) => unknown;
  set: (path: string, value: unknown) => void;
  errors: Record<string, string>;
  /** The paths that the checklist asks for. */
  gaps: string[];
}

export const EntriesContext = createContext<Entries | undefined>(undefined);

export function useEntries(): Entries {
  const entries = use(EntriesContext);
  if (!entries) throw new Error('This field must be inside EntryForm.');
  return entries;
}

interface Marks {
  'data-field': string;
  'data-gap': true | undefined;
  error: string | undefined;
}

export function marksOf({ errors, gaps }: Entries, path: string): Marks {
  return { 'data-field': path, 'data-gap': gaps.includes(path) || undefined, error: errors[path] };
}

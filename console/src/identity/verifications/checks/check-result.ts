import type { Check } from '../verification';

export interface Owner {
  name: string;
  percent: number;
  through: string[];
}

export interface UntracedShare {
  name: string;
  percent: number;
  reason: string;
}

/** The parts of a check's free-form result that have a layout of their own. */
interface KnownParts {
  source?: string;
  directors?: { name: string }[];
  owners?: Owner[];
  untraced?: UntracedShare[];
  threshold_percent?: number;
  screening?: { coverage_gaps?: string[] };
}

// The hits of all checks are shown together, under Screening.
const SHOWN_ELSEWHERE = [
  'source',
  'directors',
  'owners',
  'untraced',
  'threshold_percent',
  'screening',
  'hits',
  'coverage_gaps',
];

export function knownPartsOf({ result }: Check): KnownParts {
  return result;
}

/** The rest of the result, without what the table of compared fields already says. */
export function otherFactsOf({ result, match }: Check): object {
  const compared = match?.fields.map(({ field }) => field) ?? [];
  const hidden = [...SHOWN_ELSEWHERE, ...compared];
  return Object.fromEntries(Object.entries(result).filter(([name]) => !hidden.includes(name)));
}

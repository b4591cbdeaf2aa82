import type { Policy } from '../../../rules/engine/policy.js';
import type { Clause } from './clause.js';
import { NotUnderstood } from '../not-understood.js';
import { AMOUNT_PHRASES } from './phrases/amounts.js';
import { CONNECTIVE_PHRASES } from './phrases/connectives.js';
import { COUNTRY_PHRASES } from './phrases/countries.js';
import { HOUR_PHRASES } from './phrases/hours.js';
import { KIND_PHRASES } from './phrases/kinds.js';
import { MEASURE_PHRASES } from './phrases/measures.js';
import { OUTCOME_PHRASES } from './phrases/outcomes.js';
import { PARTY_PHRASES } from './phrases/parties.js';
import { WINDOW_PHRASES } from './phrases/windows.js';

const MAX_PARTS_NAMED = 5;
const NOT_WITHIN_A_WORD = '(?:(?<![a-z0-9])|(?![a-z0-9]))';

/** The longest match wins, and of equals the earliest here: "over 5" before "transfers" counts. */
const PHRASES = [
  ...MEASURE_PHRASES,
  ...WINDOW_PHRASES,
  ...HOUR_PHRASES,
  ...AMOUNT_PHRASES,
  ...KIND_PHRASES,
  ...PARTY_PHRASES,
  ...COUNTRY_PHRASES,
  ...OUTCOME_PHRASES,
  ...CONNECTIVE_PHRASES,
].map((phrase) => ({
  phrase,
  expression: new RegExp(`(?:${phrase.pattern})${NOT_WITHIN_A_WORD}`, 'iy'),
}));

/** Cuts the whole text into clauses. Any word that belongs to none is a refusal. */
export function scan(text: string, policy: Policy): Clause[] {
  const clauses: Clause[] = [];
  const unread: { start: number; end: number }[] = [];
  let start = 0;
  while (start < text.length) {
    const clause = longestAt(text, start, policy);
    const end = clause ? start + clause.text.length : endOfWord(text, start);
    const last = unread.at(-1);
    if (clause) clauses.push(clause);
    else if (last?.end === start - 1) last.end = end;
    else unread.push({ start, end });
    start = text[end] === ' ' ? end + 1 : end;
  }
  if (unread.length === 0) return clauses;
  const parts = unread.slice(0, MAX_PARTS_NAMED).map((part) => text.slice(part.start, part.end));
  throw new NotUnderstood(parts, 'could not be understood');
}

function longestAt(text: string, start: number, policy: Policy): Clause | undefined {
  let longest: Clause | undefined;
  for (const { phrase, expression } of PHRASES) {
    expression.lastIndex = start;
    const match = expression.exec(text);
    if (!match || match[0].length <= (longest?.text.length ?? 0)) continue;
    const meaning = phrase.read(match.groups ?? {}, policy);
    if (meaning) longest = { ...meaning, text: match[0] };
  }
  return longest;
}

/** Without the punctuation that follows it. */
function endOfWord(text: string, start: number): number {
  const [word = ' '] = /^\S+?(?=[.,;!]?(?: |$))/.exec(text.slice(start)) ?? [];
  return start + word.length;
}

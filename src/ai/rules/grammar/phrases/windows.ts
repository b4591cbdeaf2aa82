import type { Meaning, Phrase } from '../clause.js';
import { Lexicon } from '../lexicon.js';
import { PLAIN_NUMBER, readFigure, times } from '../numbers.js';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const UNITS = new Lexicon([
  ['seconds?|secs?', 1],
  ['minutes?|mins?', MINUTE],
  ['hourly|hours?|hrs?', HOUR],
  ['daily|days?', DAY],
  ['weekly|weeks?|wks?', 7 * DAY],
  ['monthly|months?', 30 * DAY],
]);

const LETTERS = new Lexicon([
  ['s', 1],
  ['m', MINUTE],
  ['h', HOUR],
  ['d', DAY],
]);

const WITHIN = '(?:(?:with)?in (?:under|less than)|within|inside|in|during)';
const SPAN =
  '(?:(?:the|an?|any) )?(?:(?:last|past|previous|rolling|(?:space|span|period|window) of) )?';
const TAIL = '(?: (?:window|period|span|time ?frame))?';
const UNIT = `(?<unit>${UNITS.pattern})`;
const LENGTH = `(?<length>${PLAIN_NUMBER})`;

function window(length: number, unitSeconds: number): Meaning | undefined {
  const seconds = times(length, unitSeconds);
  if (!Number.isInteger(seconds) || seconds < 1) return undefined;
  const assumption =
    unitSeconds >= DAY
      ? `The window is any ${seconds / HOUR} hours in a row, and does not follow the calendar.`
      : undefined;
  return { type: 'window', seconds, assumption };
}

export const WINDOW_PHRASES: Phrase[] = [
  {
    pattern: `(?:(?:${WITHIN}|over|per|every) |/ ?)${SPAN}${LENGTH}[ -]?${UNIT}${TAIL}`,
    read: ({ length = '', unit = '' }) => window(readFigure(length).value, UNITS.read(unit)),
  },
  {
    // Not after "over", where 10m is ten million.
    pattern: `${WITHIN} ${SPAN}${LENGTH}(?<unit>${LETTERS.pattern})${TAIL}`,
    read: ({ length = '', unit = '' }) => window(readFigure(length).value, LETTERS.read(unit)),
  },
  {
    pattern: `(?:(?:(?:${WITHIN}|over|on) )?(?:a single|an?|any|the (?:same|last|past)|per|each|every) |/ ?|(?=[a-z]+ly))${UNIT}${TAIL}`,
    read: ({ unit = '' }) => window(1, UNITS.read(unit)),
  },
  { pattern: `${WITHIN} half an hour`, read: () => window(30, MINUTE) },
];

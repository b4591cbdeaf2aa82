import { type Meaning, oneOf, type Parts, type Phrase } from '../clause.js';
import { re } from '../lexicon.js';

const HOURS_IN_A_DAY = 24;
const NIGHT = { from: 22, to: 6 };
const WORKING_DAY = { from: 8, to: 17 };

/** Rules know the hour and not the minute, so 10:30 is left unread. */
const CLOCK = re`(?:midnight|noon|midday|(?:1[0-2]|0?[1-9])(?:[:.]00)? ?[ap]\.?m\b|(?:2[0-4]|[01]?\d):00)`;

function readClock(text: string): number {
  if (/^\D/.test(text)) return /night/i.test(text) ? 0 : 12;
  const hour = Number.parseInt(text, 10);
  if (!/m$/i.test(text)) return hour % HOURS_IN_A_DAY;
  return (hour % 12) + (/p/i.test(text) ? 12 : 0);
}

/** From the start of one hour to the start of another, past midnight if need be. */
function hours({ from, to }: { from: number; to: number }, timezone: string): Meaning | undefined {
  const length = (to - from + HOURS_IN_A_DAY) % HOURS_IN_A_DAY;
  if (length === 0) return undefined;
  const each = Array.from({ length }, (_, index) => (from + index) % HOURS_IN_A_DAY);
  const assumption = `The hours named run from ${from}:00 to ${each.at(-1)}:59, ${timezone} time.`;
  return { ...oneOf('hours', 'localHour', each), assumption };
}

function during(pattern: string, span: (parts: Parts) => { from: number; to: number }): Phrase {
  return { pattern, read: (parts, { timezone }) => hours(span(parts), timezone) };
}

const AT_NIGHT =
  '(?:(?:at|during|in) (?:the )?)?(?:late[ -](?:at )?)?(?:overnight|night(?:[ -]?time)?)(?: hours)?';

export const HOUR_PHRASES: Phrase[] = [
  during(
    re`(?:${AT_NIGHT},? \(?)?(?:between |from |after )?(?<from>${CLOCK})(?: (?:and before|and|to|until|till) | ?- ?)(?<to>${CLOCK})(?: at night)?`,
    ({ from = '', to = '' }) => ({ from: readClock(from), to: readClock(to) }),
  ),
  during('(?:after|past) midnight', () => ({ from: 0, to: NIGHT.to })),
  during(`(?:after|past) (?<from>${CLOCK})`, ({ from = '' }) => ({ from: readClock(from), to: 0 })),
  during(`before (?<to>${CLOCK})`, ({ to = '' }) => ({ from: 0, to: readClock(to) })),
  during(AT_NIGHT, () => NIGHT),
  during('(?:(?:during|in|within) )?(?:business|working|office|banking) hours', () => WORKING_DAY),
  during('after[ -]hours', () => ({ from: WORKING_DAY.to, to: WORKING_DAY.from })),
];

import type { Decision } from '../../platform/database/generated/enums.js';
import { DECISIONS } from '../../transactions/evaluation.responses.js';
import { spellingsOf } from '../../transactions/payment-filter.js';
import { mondayOf } from '../calendar.js';
import type { DecisionFigures } from '../report.responses.js';
import type { Total } from './read-totals.js';
import { Tally } from './tally.js';

export type Tallies = [key: string, tally: Tally][];

export interface PaymentFigures {
  all: Tally;
  daily: Tallies;
  /** By Monday. */
  weekly: Tallies;
  /** The busiest first. */
  channels: Tallies;
  /** By currency, and each in its own. */
  unconverted: Tallies;
  decisions: DecisionFigures[];
}

export function paymentFigures(totals: Total[], days: string[], base: string): PaymentFigures {
  const all = new Tally(base);
  for (const total of totals) all.add(total);

  const weeks = days.map(mondayOf);
  const channels = totals.map(({ channel }) => spellingsOf(channel)[0] ?? channel);
  const unconverted = totals.filter(({ currency }) => currency !== base);
  const currencies = unconverted.map(({ currency }) => currency).sort();
  const inBase = (): Tally => new Tally(base);
  return {
    all,
    daily: tallyBy(totals, days, ({ day }) => days[day], inBase),
    weekly: tallyBy(totals, weeks, ({ day }) => weeks[day], inBase),
    channels: tallyBy(totals, channels, (_, index) => channels[index], inBase).sort(busiestFirst),
    unconverted: tallyBy(unconverted, currencies, ({ currency }) => currency, inOwnCurrency),
    decisions: DECISIONS.map((decision) => ({
      decision,
      transactions: countWhere(totals, 'decision', decision),
      final: countWhere(totals, 'finalDecision', decision),
    })),
  };
}

/** Each of `keys` gets one tally, even if no payment has it. */
function tallyBy(
  totals: Total[],
  keys: string[],
  keyOf: (total: Total, index: number) => string | undefined,
  start: (key: string) => Tally,
): Tallies {
  const tallies = new Map([...new Set(keys)].map((key) => [key, start(key)]));
  totals.forEach((total, index) => tallies.get(keyOf(total, index) ?? '')?.add(total));
  return [...tallies];
}

function inOwnCurrency(currency: string): Tally {
  return new Tally(currency);
}

function busiestFirst([aKey, a]: Tallies[number], [bKey, b]: Tallies[number]): number {
  return b.transactions - a.transactions || aKey.localeCompare(bKey);
}

function countWhere(totals: Total[], field: 'decision' | 'finalDecision', is: Decision): number {
  return totals.reduce((count, total) => count + (total[field] === is ? total.payments : 0), 0);
}

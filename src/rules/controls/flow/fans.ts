import { describeDuration, HOUR_MS } from '../../../platform/time/durations.js';
import { type Control, control } from '../control.js';
import { rising } from '../evidence.js';
import { count, hours, multiple } from '../parameters.js';
import {
  hasPast,
  needWithPast,
  RECEIVERS_PAYERS,
  SENDERS_PAYEES,
  type Side,
  Strangers,
} from './strangers.js';

const LEAST = 0.5;

interface Fan extends Pick<Control, 'id' | 'name' | 'purpose' | 'severity'> {
  side: Side;
  minAccounts: number;
  windowHours: number;
  /** The strength of the smallest fan, when the account has no past to break from. */
  leastWithoutPast: number;
}

function fan({ side, leastWithoutPast, minAccounts, windowHours, ...entry }: Fan): Control {
  const what = side === RECEIVERS_PAYERS ? 'The receiver was paid by' : 'The sender paid';
  return control({
    ...entry,
    version: 1,
    family: 'flow',
    tier: 'recommended',
    action: 'ALERT',
    needsRate: false,
    parameters: {
      minAccounts: count('New counterparties', minAccounts),
      windowHours: hours('Within hours', windowHours),
      timesUsual: multiple("Times the account's own pace", 4),
    },
    compile: (values) => {
      const windowMs = values.windowHours * HOUR_MS;
      return {
        needs: [needWithPast(side, windowMs)],
        test: (payment, facts) => {
          if (!facts.isFirstTransfer) return undefined;
          const strangers = new Strangers(side, windowMs, facts);
          if (strangers.count < values.minAccounts) return undefined;
          if (strangers.count < values.timesUsual * strangers.usualCount) return undefined;
          const least = hasPast(side, windowMs, payment, facts) ? LEAST : leastWithoutPast;
          return {
            explanation:
              `${what} ${strangers.count} accounts for the first time within ` +
              `${describeDuration(windowMs)}, against a usual ${strangers.usualCount.toFixed(1)}.`,
            strength: rising(strangers.count, values.minAccounts, 3 * values.minAccounts, least),
            involved: strangers.transfers.latest(),
          };
        },
      };
    },
  });
}

export const fanIn = fan({
  id: 'fan_in',
  name: 'Fan-in',
  purpose: 'Many strangers pay one account in a day, far beyond its own past, as with a mule.',
  severity: 55,
  leastWithoutPast: LEAST,
  side: RECEIVERS_PAYERS,
  minAccounts: 5,
  windowHours: 24,
});

export const fanOut = fan({
  id: 'fan_out',
  name: 'Fan-out',
  purpose: 'One account pays many strangers in hours, far beyond its own past.',
  severity: 55,
  leastWithoutPast: LEAST,
  side: SENDERS_PAYEES,
  minAccounts: 5,
  windowHours: 8,
});

export const slowFanIn = fan({
  id: 'slow_fan_in',
  name: 'Slow fan-in',
  purpose: 'A fan-in spread over two weeks to stay under daily limits.',
  severity: 45,
  leastWithoutPast: 0.05,
  side: RECEIVERS_PAYERS,
  minAccounts: 12,
  windowHours: 14 * 24,
});

export const slowFanOut = fan({
  id: 'slow_fan_out',
  name: 'Slow fan-out',
  purpose: 'A fan-out spread over two weeks to stay under daily limits.',
  severity: 45,
  leastWithoutPast: 0.05,
  side: SENDERS_PAYEES,
  minAccounts: 12,
  windowHours: 14 * 24,
});

import { HOUR_MS } from '../../../platform/time/durations.js';
import { CEILING_NEEDS } from '../../engine/behavior/usual-ceiling.js';
import { senderOut } from '../../engine/history/subjects.js';
import { control } from '../control.js';
import { rising } from '../evidence.js';
import { count, hours, multiple } from '../parameters.js';
import { describeCeiling, MAX_RUN, timesCeiling } from './spending.js';

/** A small payment amid large ones is suspect too, but less. */
const WEIGHT_OF_A_SMALL_PAYMENT = 0.5;

export const spendingSpree = control({
  id: 'spending_spree',
  version: 1,
  name: 'Run of large payments',
  purpose: 'Unusually large payments to several payees in a short time, as with a stolen card.',
  family: 'account_history',
  tier: 'recommended',
  severity: 85,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    minPayees: { ...count('Payees', 2), max: MAX_RUN },
    windowHours: hours('Within hours', 48),
    minTimes: multiple('Each at least this many times the usual ceiling', 2),
  },
  compile: ({ minPayees, windowHours, minTimes }) => {
    const need = { subject: senderOut, windowMs: windowHours * HOUR_MS };
    return {
      needs: [need, ...CEILING_NEEDS],
      test: (_payment, facts) => {
        if (!facts.ceiling) return undefined;
        const run = facts.fullest(need).latest(MAX_RUN);
        const large = run.filter((past) => timesCeiling(past, facts) >= minTimes);
        if (large.length < minPayees) return undefined;
        const payees = new Set(large.map((past) => past.receiverAccount)).size;
        if (payees < minPayees) return undefined;
        const density = Math.min(1, (2 * large.length) / run.length);
        const weight = timesCeiling(facts, facts) >= minTimes ? 1 : WEIGHT_OF_A_SMALL_PAYMENT;
        return {
          explanation:
            `${large.length} of the account's ${run.length} payments within ${windowHours} hours, ` +
            `to ${payees} payees, are at least ${minTimes} times ${describeCeiling(facts)}.`,
          strength: rising(payees, minPayees, 2.5 * minPayees) * density * weight,
          involved: large,
        };
      },
    };
  },
});

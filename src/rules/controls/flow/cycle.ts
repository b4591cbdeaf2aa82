import { DAY_MS } from '../../../platform/time/durations.js';
import type { Facts } from '../../engine/facts.js';
import { FIRST_TRANSFERS } from '../../engine/history/first-transfers.js';
import type { PastPayment } from '../../engine/history/past-payment.js';
import { receiverOut, senderIn, type Subject } from '../../engine/history/subjects.js';
import type { Payment } from '../../engine/payment.js';
import type { Finding } from '../../engine/ruleset.js';
import { control } from '../control.js';
import { days } from '../parameters.js';

const MAX_SCANNED = 30;

export const cycle = control({
  id: 'cycle',
  version: 1,
  name: 'Cycle',
  purpose:
    'Money returns to where it started through two or more other accounts. ' +
    'Paying someone back is not a cycle.',
  family: 'flow',
  tier: 'recommended',
  severity: 65,
  action: 'ALERT',
  needsRate: false,
  parameters: { windowDays: days('A ring of three new counterparties within days', 7) },
  compile: ({ windowDays }) => {
    const windowMs = windowDays * DAY_MS;
    return {
      needs: [senderIn, receiverOut].map((subject) => ({ subject, windowMs })),
      test: (payment, facts) => sameMoneyReturns(payment, facts) ?? ringOfThree(windowMs, facts),
    };
  },
});

function sameMoneyReturns({ receiverAccount }: Payment, facts: Facts): Finding | undefined {
  const { trail } = facts;
  const start = trail.findIndex(({ from }) => from === receiverAccount);
  if (start < 1 || !facts.isTransfer) return undefined;
  return {
    explanation: `Nearly the same amount returns to the receiver through ${start + 1} other accounts.`,
    involved: trail.slice(0, start + 1),
  };
}

/** Whatever the amounts, and so weaker evidence. */
function ringOfThree(windowMs: number, facts: Facts): Finding | undefined {
  if (!facts.isFirstTransfer) return undefined;
  const latest = (subject: Subject): PastPayment[] =>
    facts.trailing({ subject, windowMs }, FIRST_TRANSFERS).latest(MAX_SCANNED);
  const firstLegs = latest(receiverOut);
  for (const second of firstLegs.length > 0 ? latest(senderIn) : []) {
    const first = firstLegs.find(
      (leg) => leg.receiverAccount === second.senderAccount && leg.timeMs <= second.timeMs,
    );
    if (!first) continue;
    return {
      explanation:
        `The receiver paid ${second.senderAccount}, which paid the sender, which now pays the ` +
        'receiver. None of the three had dealt with each other before.',
      strength: 0.4,
      involved: [second, first],
    };
  }
  return undefined;
}

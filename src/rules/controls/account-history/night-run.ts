import { HOUR_MS } from '../../../platform/time/durations.js';
import { CEILING_NEEDS } from '../../engine/behavior/usual-ceiling.js';
import type { Facts } from '../../engine/facts.js';
import type { PastPayment } from '../../engine/history/past-payment.js';
import { senderOut } from '../../engine/history/subjects.js';
import { channelOf } from '../../engine/payment-kinds.js';
import type { Finding } from '../../engine/ruleset.js';
import { control } from '../control.js';
import { counted, rising } from '../evidence.js';
import { hours, multiple, NIGHT } from '../parameters.js';
import { MAX_RUN, timesCeiling, unusualNight } from './spending.js';

const CARD_CHANNELS = ['CARD', 'POS', 'WEB'];

export const nightRun = control({
  id: 'night_run',
  version: 1,
  name: 'Card use through the night',
  purpose:
    'A card goes on being used at night after a large payment at night, or has been used at ' +
    'little else than night since it first appeared.',
  family: 'account_history',
  tier: 'optional',
  severity: 30,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    windowHours: hours('Within hours', 48),
    minTimes: multiple('Large is this many times the usual ceiling', 2),
    ...NIGHT,
  },
  compile: ({ windowHours, minTimes, ...night }) => {
    const need = { subject: senderOut, windowMs: windowHours * HOUR_MS };
    return {
      needs: [need, ...CEILING_NEEDS],
      test: (payment, facts) => {
        if (payment.isInbound || !CARD_CHANNELS.includes(channelOf(payment))) return undefined;
        const isAtNight = unusualNight(payment, facts, night);
        if (!isAtNight) return undefined;
        const run = facts.fullest(need).latest(MAX_RUN);
        const atNight = run.filter(isAtNight);
        return facts.ceiling?.basis === 'own'
          ? afterLarge(atNight, run.length, minTimes, facts)
          : withoutPast(atNight, run.length);
      },
    };
  },
});

/** A payment that is large itself is weighed by `large_at_night`. */
function afterLarge(
  atNight: PastPayment[],
  all: number,
  minTimes: number,
  facts: Facts,
): Finding | undefined {
  const large = atNight.filter((past) => timesCeiling(past, facts) >= minTimes);
  if (large.length === 0 || timesCeiling(facts, facts) >= minTimes) return undefined;
  return {
    explanation: `Made at night, near ${counted(large.length, 'unusually large payment')} at night.`,
    strength: Math.min(1, (2 * large.length) / all),
    involved: large,
  };
}

function withoutPast(atNight: PastPayment[], all: number): Finding | undefined {
  const payees = new Set(atNight.map((past) => past.receiverAccount)).size;
  if (payees < 2 || atNight.length <= all / 2) return undefined;
  return {
    explanation: `The account has no past, and made ${atNight.length} of its ${all} payments at night, to ${payees} payees.`,
    strength: rising(payees, 2, 8),
    involved: atNight,
  };
}

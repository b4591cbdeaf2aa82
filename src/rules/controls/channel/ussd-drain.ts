import { MINUTE_MS } from '../../../platform/time/durations.js';
import { senderOut } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { channelOf } from '../../engine/payment-kinds.js';
import { control } from '../control.js';
import { money, shareOfHighValue } from '../evidence.js';
import { count, minutes, percentOfHighValue } from '../parameters.js';

const USSD: Filter = { key: 'USSD', accepts: (past) => past.channel === 'USSD' };

export const ussdDrain = control({
  id: 'ussd_drain',
  version: 1,
  name: 'USSD drain',
  purpose: 'Quick USSD payments to someone new that add up, as after a phone is stolen.',
  family: 'channel',
  tier: 'recommended',
  severity: 50,
  action: 'CHALLENGE',
  needsRate: true,
  parameters: {
    minCount: count('Payments', 3),
    windowMinutes: minutes('Within minutes', 30),
    percentOfHighValue: percentOfHighValue(1),
  },
  compile: ({ minCount, windowMinutes, percentOfHighValue }) => {
    const need = { subject: senderOut, windowMs: windowMinutes * MINUTE_MS };
    return {
      needs: [need],
      test: (payment, facts) => {
        if (payment.isInbound || channelOf(payment) !== 'USSD') return undefined;
        const burst = facts.fullest(need, USSD);
        if (burst.count < minCount) return undefined;
        if (burst.sumMinor < shareOfHighValue(percentOfHighValue, facts)) return undefined;
        const involved = burst.latest();
        if (!involved.some((past) => past.traits.isFirstTransfer)) return undefined;
        return {
          explanation:
            `${burst.count} USSD payments within ${windowMinutes} minutes come to ` +
            `${money(burst.sumMinor, facts)}, and go in part to someone new.`,
          involved,
        };
      },
    };
  },
});

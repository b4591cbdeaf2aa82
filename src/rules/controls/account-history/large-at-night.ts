import { localClock } from '../../../platform/time/local-clock.js';
import { CEILING_NEEDS } from '../../engine/behavior/usual-ceiling.js';
import { control } from '../control.js';
import { money, rising } from '../evidence.js';
import { multiple, NIGHT } from '../parameters.js';
import { describeCeiling, timesCeiling, unusualNight } from './spending.js';

export const largeAtNight = control({
  id: 'large_at_night',
  version: 1,
  name: 'Large payment at night',
  purpose: 'A larger payment than usual while its owner is likely asleep.',
  family: 'account_history',
  tier: 'recommended',
  severity: 40,
  action: 'ALERT',
  needsRate: true,
  parameters: { minTimes: multiple('Times the usual ceiling', 1.5), ...NIGHT },
  compile: ({ minTimes, ...night }) => ({
    needs: CEILING_NEEDS,
    test: (payment, facts) => {
      const times = timesCeiling(facts, facts);
      if (times < minTimes || !unusualNight(payment, facts, night)) return undefined;
      return {
        explanation:
          `${money(facts.baseAmountMinor, facts)} at ${localClock(payment.timeMs, facts.policy.timezone)} ` +
          `is ${times.toFixed(1)} times ${describeCeiling(facts)}.`,
        strength: rising(times, minTimes, 2.5 * minTimes),
      };
    },
  }),
});

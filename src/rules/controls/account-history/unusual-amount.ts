import { PROFILE_NEED } from '../../engine/behavior/account-profile.js';
import { describeAmount } from '../../engine/behavior/amount-signal.js';
import { control } from '../control.js';
import { rising } from '../evidence.js';
import { multiple } from '../parameters.js';

export const unusualAmount = control({
  id: 'unusual_amount',
  version: 1,
  name: 'Unusual amount',
  purpose: "An amount far above the account's own past.",
  family: 'account_history',
  tier: 'optional',
  severity: 50,
  action: 'REVIEW',
  needsRate: true,
  parameters: { minDeviations: multiple('Standard deviations, on a log scale', 3) },
  compile: ({ minDeviations }) => ({
    needs: [PROFILE_NEED],
    test: (_payment, facts) => {
      const comparison = facts.profile.amount;
      if (!comparison) return undefined;
      facts.note('amountDeviations', Math.round(comparison.deviations * 100) / 100);
      if (comparison.deviations < minDeviations) return undefined;
      return {
        explanation: describeAmount(comparison, facts),
        strength: rising(comparison.deviations, minDeviations, 1.5 * minDeviations),
      };
    },
  }),
});

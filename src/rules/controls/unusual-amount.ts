import { PROFILE_NEED } from '../engine/behavior/account-profile.js';
import { describeAmount } from '../engine/behavior/amount-signal.js';
import type { Control } from './control.js';

const parameters = { minDeviations: 3 };

export const unusualAmount: Control = {
  id: 'unusual_amount',
  version: 1,
  name: 'Unusual amount',
  purpose: "An amount far above the account's own past.",
  family: 'account_history',
  tier: 'optional',
  severity: 50,
  action: 'REVIEW',
  parameters,
  needs: [PROFILE_NEED],
  needsRate: true,
  test: (_payment, facts) => {
    const comparison = facts.profile.amount;
    if (!comparison) return undefined;
    facts.note('amountDeviations', Number(comparison.deviations.toFixed(2)));
    if (comparison.deviations < parameters.minDeviations) return undefined;
    return describeAmount(comparison, facts);
  },
};

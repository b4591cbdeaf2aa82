import { PROFILE_NEED } from '../../engine/behavior/account-profile.js';
import { MIN_BASELINE_SIZE } from '../../engine/behavior/baseline.js';
import { control } from '../control.js';
import { isLarge, money } from '../evidence.js';
import { percentOfHighValue } from '../parameters.js';

export const firstPaymentToPayee = control({
  id: 'first_payment_to_payee',
  version: 1,
  name: 'Large first payment to a payee',
  purpose: 'More than the account typically sends, to someone it has not paid, as in a scam.',
  family: 'account_history',
  tier: 'optional',
  severity: 10,
  action: 'ALERT',
  needsRate: true,
  parameters: { percentOfHighValue: percentOfHighValue(5) },
  compile: ({ percentOfHighValue }) => ({
    needs: [PROFILE_NEED],
    test: (_payment, facts) => {
      const { isNewPayee, baseline, amount } = facts.profile;
      if (!isNewPayee || baseline.size < MIN_BASELINE_SIZE) return undefined;
      if (!isLarge(percentOfHighValue, facts) || (amount?.deviations ?? 0) < 1) return undefined;
      return `${money(facts.baseAmountMinor, facts)} goes to a receiver that this account has not paid in 90 days.`;
    },
  }),
});

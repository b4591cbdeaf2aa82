import { formatMoney } from '../../platform/money/money.js';
import type { Control } from './control.js';

export const highValue: Control = {
  id: 'high_value',
  version: 1,
  name: 'High value',
  purpose: "A payment that reaches the organization's high-value threshold.",
  family: 'thresholds',
  tier: 'recommended',
  severity: 50,
  action: 'REVIEW',
  parameters: {},
  needs: [],
  needsRate: true,
  test: (_payment, { baseAmountMinor = 0n, policy }) => {
    if (baseAmountMinor < policy.highValueMinor) return undefined;
    const amount = formatMoney(baseAmountMinor, policy.baseCurrency);
    const threshold = formatMoney(policy.highValueMinor, policy.baseCurrency);
    return `${amount} reaches the high-value threshold of ${threshold}.`;
  },
};

import { control } from '../control.js';
import { money } from '../evidence.js';

export const highValue = control({
  id: 'high_value',
  version: 1,
  name: 'High value',
  purpose: "A payment that reaches the organization's high-value threshold.",
  family: 'thresholds',
  tier: 'recommended',
  severity: 50,
  action: 'REVIEW',
  needsRate: true,
  parameters: {},
  compile: () => ({
    needs: [],
    test: (_payment, facts) => {
      const { baseAmountMinor = 0n, policy } = facts;
      if (baseAmountMinor < policy.highValueMinor) return undefined;
      const threshold = money(policy.highValueMinor, facts);
      return `${money(baseAmountMinor, facts)} reaches the high-value threshold of ${threshold}.`;
    },
  }),
});

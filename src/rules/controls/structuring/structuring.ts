import { HOUR_MS } from '../../../platform/time/durations.js';
import { account } from '../../engine/history/subjects.js';
import { control } from '../control.js';
import { money, shareOfHighValue } from '../evidence.js';
import { count, hours, percentOfHighValue } from '../parameters.js';
import { amountsFrom } from './pieces.js';

export const structuring = control({
  id: 'structuring',
  version: 1,
  name: 'Structuring',
  purpose:
    'Several payments just under the high-value threshold, as when a sum is split to hide it.',
  family: 'structuring',
  tier: 'mandatory',
  severity: 60,
  // Stopping the payment would tip the customer off.
  action: 'ALERT',
  needsRate: true,
  parameters: {
    minCount: count('Payments', 3),
    windowHours: hours('Within hours', 24),
    fromPercentOfThreshold: percentOfHighValue(70),
  },
  compile: ({ minCount, windowHours, fromPercentOfThreshold }) => {
    const need = { subject: account, windowMs: windowHours * HOUR_MS };
    return {
      needs: [need],
      test: (_payment, facts) => {
        const { baseAmountMinor = 0n, policy } = facts;
        const floorMinor = shareOfHighValue(fromPercentOfThreshold, facts);
        if (baseAmountMinor < floorMinor || baseAmountMinor >= policy.highValueMinor)
          return undefined;
        const pieces = facts.fullest(need, amountsFrom(floorMinor, policy.highValueMinor));
        if (facts.note('structuring.count', pieces.count) < minCount) return undefined;
        return {
          explanation:
            `${pieces.count} payments within ${windowHours} hours, each from ` +
            `${money(floorMinor, facts)} to just under the threshold of ` +
            `${money(policy.highValueMinor, facts)}.`,
          involved: pieces.latest(),
        };
      },
    };
  },
});

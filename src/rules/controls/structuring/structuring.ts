import { HOUR_MS } from '../../../platform/time/durations.js';
import type { Facts } from '../../engine/facts.js';
import { account } from '../../engine/history/subjects.js';
import type { Finding } from '../../engine/ruleset.js';
import { control } from '../control.js';
import { limitMinor, money } from '../evidence.js';
import { count, hours, minPercent } from '../parameters.js';
import { REPORTABLE_FOR_A_PERSON } from '../thresholds/reportable-amount.js';
import { amountsFrom } from './pieces.js';

export const structuring = control({
  id: 'structuring',
  version: 1,
  name: 'Structuring',
  purpose:
    'Several payments just under the reportable amount or the high-value threshold, as when a ' +
    'sum is split to hide it.',
  family: 'structuring',
  tier: 'mandatory',
  severity: 60,
  // Stopping the payment would tip the customer off.
  action: 'ALERT',
  needsRate: true,
  parameters: {
    minCount: count('Payments', 3),
    windowHours: hours('Within hours', 24),
    fromPercentOfThreshold: minPercent('Each from, in percent of that threshold', 70),
  },
  compile: ({ minCount, windowHours, fromPercentOfThreshold }) => {
    const need = { subject: account, windowMs: windowHours * HOUR_MS };
    const findUnder = (thresholdMinor: bigint, facts: Facts): Finding | undefined => {
      const { baseAmountMinor = 0n } = facts;
      const floorMinor = BigInt(Math.ceil((Number(thresholdMinor) * fromPercentOfThreshold) / 100));
      if (baseAmountMinor < floorMinor || baseAmountMinor >= thresholdMinor) return undefined;
      const pieces = facts.fullest(need, amountsFrom(floorMinor, thresholdMinor));
      if (facts.note('structuring.count', pieces.count) < minCount) return undefined;
      return {
        explanation:
          `${pieces.count} payments within ${windowHours} hours, each from ` +
          `${money(floorMinor, facts)} to just under the threshold of ${money(thresholdMinor, facts)}.`,
        involved: pieces.latest(),
      };
    };
    return {
      needs: [need],
      // The second keeps a raised high-value threshold from turning this mandatory control off.
      test: (_payment, facts) =>
        findUnder(facts.policy.highValueMinor, facts) ??
        findUnder(limitMinor(REPORTABLE_FOR_A_PERSON, facts), facts),
    };
  },
});

import { HOUR_MS } from '../../../platform/time/durations.js';
import { control } from '../control.js';
import { isLarge, money, rising } from '../evidence.js';
import { count, hours, maxPercent, percentOfHighValue } from '../parameters.js';
import { findPieces, MAX_SCANNED, pairNeeds } from './pieces.js';

export const similarAmounts = control({
  id: 'similar_amounts',
  version: 1,
  name: 'Repeated similar amounts',
  purpose: 'Nearly the same amount sent to one receiver again and again.',
  family: 'structuring',
  tier: 'recommended',
  severity: 45,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    minCount: { ...count('Payments', 4), max: MAX_SCANNED },
    windowHours: hours('Within hours', 24),
    tolerancePercent: maxPercent('Differing by at most, in percent', 10),
    percentOfHighValue: percentOfHighValue(1),
  },
  compile: ({ minCount, windowHours, tolerancePercent, percentOfHighValue }) => ({
    needs: pairNeeds(windowHours * HOUR_MS),
    test: (payment, facts) => {
      if (!isLarge(percentOfHighValue, facts)) return undefined;
      const own = Number(facts.baseAmountMinor);
      const isPiece = (minor: bigint): boolean =>
        Math.abs(Number(minor) - own) * 100 <= own * tolerancePercent;
      const pieces = findPieces(payment, facts, { windowMs: windowHours * HOUR_MS, isPiece });
      if (pieces.count < minCount) return undefined;
      return {
        explanation:
          `${pieces.count} payments to one receiver within ${windowHours} hours, each within ` +
          `${tolerancePercent}% of ${money(facts.baseAmountMinor, facts)}.`,
        strength: rising(pieces.count, minCount, 2 * minCount, 0.5),
        involved: pieces.latest(),
      };
    },
  }),
});

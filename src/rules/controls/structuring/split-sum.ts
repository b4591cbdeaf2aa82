import { HOUR_MS } from '../../../platform/time/durations.js';
import { bySum } from '../../engine/history/stretch.js';
import { control } from '../control.js';
import { money, shareOfHighValue } from '../evidence.js';
import { hours, percentOfHighValue } from '../parameters.js';
import { findPieces, pairNeeds } from './pieces.js';

export const splitSum = control({
  id: 'split_sum',
  version: 1,
  name: 'Sum sent in pieces',
  purpose:
    'Payments to one receiver that each stay under the high-value threshold and together reach it.',
  family: 'structuring',
  tier: 'recommended',
  severity: 45,
  action: 'ALERT',
  needsRate: true,
  parameters: { windowHours: hours('Within hours', 24), percentOfHighValue: percentOfHighValue(2) },
  compile: ({ windowHours, percentOfHighValue }) => ({
    needs: pairNeeds(windowHours * HOUR_MS),
    test: (payment, facts) => {
      const { highValueMinor } = facts.policy;
      const floorMinor = shareOfHighValue(percentOfHighValue, facts);
      const isPiece = (minor: bigint): boolean => minor >= floorMinor && minor < highValueMinor;
      if (!isPiece(facts.baseAmountMinor ?? 0n)) return undefined;
      const windowMs = windowHours * HOUR_MS;
      const pieces = findPieces(payment, facts, { windowMs, isPiece, gauge: bySum });
      if (pieces.sumMinor < highValueMinor) return undefined;
      return {
        explanation:
          `${pieces.count} payments to one receiver within ${windowHours} hours come to ` +
          `${money(pieces.sumMinor, facts)}, and each is under the threshold of ${money(highValueMinor, facts)}.`,
        involved: pieces.latest(),
      };
    },
  }),
});

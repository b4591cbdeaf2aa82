import { HOUR_MS } from '../../../platform/time/durations.js';
import { control } from '../control.js';
import { limitMinor, money } from '../evidence.js';
import { amount, count, hours } from '../parameters.js';
import { findPieces, MAX_SCANNED, pairNeeds } from './pieces.js';

export const roundAmounts = control({
  id: 'round_amounts',
  version: 1,
  name: 'Round amounts',
  purpose: 'Several large round sums to one receiver, which trade seldom produces.',
  family: 'structuring',
  tier: 'optional',
  // People like round figures, so alone this stays below an alert.
  severity: 20,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    minCount: { ...count('Payments', 3), max: MAX_SCANNED },
    windowHours: hours('Within hours', 72),
    unit: { ...amount('Each a multiple of', 100_000), min: 1 },
  },
  compile: ({ minCount, windowHours, unit }) => ({
    needs: pairNeeds(windowHours * HOUR_MS),
    test: (payment, facts) => {
      const unitMinor = limitMinor(unit, facts);
      const isPiece = (minor: bigint): boolean => minor >= unitMinor && minor % unitMinor === 0n;
      if (!isPiece(facts.baseAmountMinor ?? 0n)) return undefined;
      const pieces = findPieces(payment, facts, { windowMs: windowHours * HOUR_MS, isPiece });
      if (pieces.count < minCount) return undefined;
      return {
        explanation:
          `${pieces.count} payments to one receiver within ${windowHours} hours, each a multiple ` +
          `of ${money(unitMinor, facts)}, come to ${money(pieces.sumMinor, facts)}.`,
        involved: pieces.latest(),
      };
    },
  }),
});

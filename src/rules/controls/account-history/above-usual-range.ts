import { CEILING_NEEDS } from '../../engine/behavior/usual-ceiling.js';
import { control } from '../control.js';
import { money, rising } from '../evidence.js';
import { multiple } from '../parameters.js';
import { describeCeiling, timesCeiling } from './spending.js';

export const aboveUsualRange = control({
  id: 'above_usual_range',
  version: 1,
  name: 'Above the usual range',
  purpose:
    'A payment well above what the account usually sends, or for a new account, above what its ' +
    'payee usually gets. Alone it only ranks.',
  family: 'account_history',
  tier: 'optional',
  severity: 10,
  action: 'ALERT',
  needsRate: true,
  parameters: { minTimes: multiple('Times the usual ceiling', 2) },
  compile: ({ minTimes }) => ({
    needs: CEILING_NEEDS,
    test: (_payment, facts) => {
      const times = timesCeiling(facts, facts);
      if (times < minTimes) return undefined;
      return {
        explanation: `${money(facts.baseAmountMinor, facts)} is ${times.toFixed(1)} times ${describeCeiling(facts)}.`,
        strength: rising(times, minTimes, 4 * minTimes),
      };
    },
  }),
});

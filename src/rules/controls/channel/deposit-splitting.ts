import { MINUTE_MS } from '../../../platform/time/durations.js';
import { receiverIn } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { control } from '../control.js';
import { money } from '../evidence.js';
import { count, minutes } from '../parameters.js';

const DEPOSITS: Filter = {
  key: 'cash deposits',
  accepts: (past) => past.traits.category === 'CASH_IN' && !past.fate,
};

export const depositSplitting = control({
  id: 'deposit_splitting',
  version: 1,
  name: 'Deposit splitting',
  purpose: 'One cash deposit entered as several, to earn an agent more fees or to pass a limit.',
  family: 'channel',
  tier: 'recommended',
  severity: 40,
  action: 'ALERT',
  needsRate: false,
  parameters: {
    minCount: count('Deposits into one account', 3),
    windowMinutes: minutes('Within minutes', 60),
  },
  compile: ({ minCount, windowMinutes }) => {
    const need = { subject: receiverIn, windowMs: windowMinutes * MINUTE_MS };
    return {
      needs: [need],
      test: ({ body }, facts) => {
        if (body.transactionCategory !== 'CASH_IN') return undefined;
        const deposits = facts.fullest(need, DEPOSITS);
        if (deposits.count < minCount) return undefined;
        return {
          explanation:
            `${deposits.count} cash deposits into one account within ${windowMinutes} minutes ` +
            `come to ${money(deposits.sumMinor, facts)}.`,
          involved: deposits.latest(),
        };
      },
    };
  },
});

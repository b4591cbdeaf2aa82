import { DAY_MS } from '../../../platform/time/durations.js';
import { account } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { control } from '../control.js';
import { count, days, minPercent } from '../parameters.js';

const UNDONE: Filter = {
  key: 'undone',
  accepts: ({ fate }) => fate === 'reversed' || fate === 'chargedBack',
};

export const repeatedReversals = control({
  id: 'repeated_reversals',
  version: 1,
  name: 'Repeated reversals',
  purpose: 'An account whose payments are often reversed, disputed or charged back.',
  family: 'channel',
  tier: 'recommended',
  severity: 35,
  action: 'ALERT',
  needsRate: false,
  parameters: {
    minCount: count('Payments undone', 3),
    windowDays: days('Within days', 30),
    minPercent: minPercent("In percent of the account's payments", 10),
  },
  compile: ({ minCount, windowDays, minPercent }) => {
    const need = { subject: account, windowMs: windowDays * DAY_MS };
    return {
      needs: [need],
      test: (_payment, facts) => {
        const undone = facts.trailing(need, UNDONE);
        if (undone.count < minCount) return undefined;
        const all = facts.trailing(need).count;
        if (undone.count * 100 < all * minPercent) return undefined;
        return {
          explanation: `${undone.count} of the account's ${all} payments in ${windowDays} days were reversed, disputed or charged back.`,
          involved: undone.latest(),
        };
      },
    };
  },
});

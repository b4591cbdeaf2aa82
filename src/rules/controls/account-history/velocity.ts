import { MINUTE_MS } from '../../../platform/time/durations.js';
import { metric } from '../../engine/history/metric.js';
import { senderOut } from '../../engine/history/subjects.js';
import { control } from '../control.js';
import { count, minutes } from '../parameters.js';

export const velocity = control({
  id: 'velocity',
  version: 1,
  name: 'Velocity',
  purpose: 'A burst of payments from one account, as when it is being drained or tested.',
  family: 'velocity',
  tier: 'recommended',
  severity: 40,
  action: 'CHALLENGE',
  needsRate: false,
  parameters: {
    maxCount: count('More payments than', 10),
    windowMinutes: minutes('Within minutes', 5),
  },
  compile: ({ maxCount, windowMinutes }) => {
    const payments = metric(senderOut, 'count', windowMinutes * MINUTE_MS);
    return {
      needs: [payments],
      test: ({ body: { behavior } }, facts) => {
        const seen = facts.count(payments);
        const reported = Math.max(
          behavior?.transactionsLast1Min ?? 0,
          windowMinutes >= 5 ? (behavior?.transactionsLast5Min ?? 0) : 0,
        );
        if (Math.max(seen, reported) <= maxCount) return undefined;
        const many = reported > seen ? `The caller reports ${reported}` : `${seen}`;
        return {
          explanation: `${many} payments from this account within ${windowMinutes} minutes, and the limit is ${maxCount}.`,
          involved: facts.fullest(payments).latest(),
        };
      },
    };
  },
});

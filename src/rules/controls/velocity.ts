import { MINUTE_MS } from '../../platform/time/durations.js';
import { metric } from '../engine/history/metric.js';
import { senderOut } from '../engine/history/subjects.js';
import type { Control } from './control.js';

const parameters = { maxCount: 10, windowMinutes: 5 };
const payments = metric(senderOut, 'count', parameters.windowMinutes * MINUTE_MS);

export const velocity: Control = {
  id: 'velocity',
  version: 1,
  name: 'Velocity',
  purpose: 'A burst of payments from one account, as when it is being drained or tested.',
  family: 'velocity',
  tier: 'recommended',
  severity: 40,
  action: 'CHALLENGE',
  parameters,
  needs: [payments],
  needsRate: false,
  test: ({ body: { behavior } }, facts) => {
    const seen = facts.count(payments);
    const reported = Math.max(
      behavior?.transactionsLast1Min ?? 0,
      behavior?.transactionsLast5Min ?? 0,
    );
    if (Math.max(seen, reported) <= parameters.maxCount) return undefined;
    const count = reported > seen ? `The caller reports ${reported}` : `${seen}`;
    return (
      `${count} payments from this account within ${parameters.windowMinutes} minutes, ` +
      `and the limit is ${parameters.maxCount}.`
    );
  },
};

import { DAY_MS } from '../../../platform/time/durations.js';
import type { PastPayment } from '../../engine/history/past-payment.js';
import { receiverIn } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { control } from '../control.js';
import { rising } from '../evidence.js';
import { count, days } from '../parameters.js';

const MAX_SCANNED = 100;
const PASSED_ON: Filter = { key: 'passed on', accepts: (past) => past.traits.trail !== undefined };

export const scatterGather = control({
  id: 'scatter_gather',
  version: 1,
  name: 'Scatter and gather',
  purpose: 'One account pays several go-betweens, who each pass the money on to the same receiver.',
  family: 'flow',
  tier: 'recommended',
  severity: 70,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    minAccounts: { ...count('Go-betweens', 3), max: MAX_SCANNED },
    windowDays: days('Within days', 14),
  },
  compile: ({ minAccounts, windowDays }) => {
    const need = { subject: receiverIn, windowMs: windowDays * DAY_MS };
    return {
      needs: [need],
      test: ({ receiverAccount }, facts) => {
        const origin = facts.trail[0]?.from;
        // Money that goes back to its sender is a refund or a repayment.
        if (origin === undefined || origin === receiverAccount || !facts.isTransfer)
          return undefined;
        const sharesOrigin = (past: PastPayment): boolean =>
          past.traits.trail?.[0]?.from === origin;
        const gathered = facts.fullest(need, PASSED_ON).latest(MAX_SCANNED).filter(sharesOrigin);
        const goBetweens = new Set(gathered.map((past) => past.senderAccount)).size;
        if (goBetweens < minAccounts) return undefined;
        return {
          explanation:
            `Within ${windowDays} days ${goBetweens} accounts each passed on to this receiver ` +
            `what they had got from ${origin}.`,
          strength: rising(goBetweens, minAccounts, 2 * minAccounts, 0.6),
          involved: gathered.flatMap((past) => [past, ...(past.traits.trail?.slice(0, 1) ?? [])]),
        };
      },
    };
  },
});

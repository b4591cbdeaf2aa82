import { DAY_MS, MINUTE_MS } from '../../../platform/time/durations.js';
import { senderOut } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { control } from '../control.js';
import { money } from '../evidence.js';
import { count, minutes } from '../parameters.js';

const AIRTIME: Filter = { key: 'airtime', accepts: (past) => past.traits.category === 'AIRTIME' };
const WEEK_MS = 7 * DAY_MS;

export const airtimeBurst = control({
  id: 'airtime_burst',
  version: 1,
  name: 'Airtime burst',
  purpose:
    'Many airtime purchases in minutes, which turns a stolen balance into something to sell. ' +
    'A vendor who does so all week is left out.',
  family: 'channel',
  tier: 'recommended',
  severity: 40,
  action: 'CHALLENGE',
  needsRate: false,
  parameters: { minCount: count('Purchases', 5), windowMinutes: minutes('Within minutes', 30) },
  compile: ({ minCount, windowMinutes }) => {
    const need = { subject: senderOut, windowMs: windowMinutes * MINUTE_MS };
    return {
      needs: [{ ...need, windowMs: need.windowMs + WEEK_MS }],
      test: ({ body, isInbound }, facts) => {
        if (isInbound || body.transactionCategory !== 'AIRTIME') return undefined;
        const burst = facts.fullest(need, AIRTIME);
        const weekBefore = burst.before(WEEK_MS).count;
        if (burst.count < minCount || weekBefore >= 3 * burst.count) return undefined;
        return {
          explanation:
            `${burst.count} airtime purchases within ${windowMinutes} minutes come to ` +
            `${money(burst.sumMinor, facts)}. The week before had ${weekBefore}.`,
          involved: burst.latest(),
        };
      },
    };
  },
});

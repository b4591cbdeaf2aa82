import { DAY_MS } from '../../../platform/time/durations.js';
import { bySum } from '../../engine/history/stretch.js';
import { account } from '../../engine/history/subjects.js';
import { control } from '../control.js';
import { counted, money, shareOfHighValue } from '../evidence.js';
import { days, percentOfHighValue } from '../parameters.js';

export const newAccountHeavyFlow = control({
  id: 'new_account_heavy_flow',
  version: 1,
  name: 'New account with heavy flow',
  purpose:
    'A young account moves a large sum, as a mule does. Send its age as behavior.accountAgeDays: ' +
    'an account that is new to this installation may be years old.',
  family: 'account_history',
  tier: 'recommended',
  severity: 40,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    maxAgeDays: days('Younger than days', 30),
    windowDays: days('Within days', 7),
    percentOfHighValue: percentOfHighValue(20),
  },
  compile: ({ maxAgeDays, windowDays, percentOfHighValue }) => {
    const need = { subject: account, windowMs: windowDays * DAY_MS };
    return {
      needs: [need],
      test: ({ body, isInbound }, facts) => {
        const ageDays = body.behavior?.accountAgeDays ?? Infinity;
        if (ageDays >= maxAgeDays) return undefined;
        const flow = facts.fullest(need, undefined, bySum);
        if (flow.sumMinor < shareOfHighValue(percentOfHighValue, facts)) return undefined;
        return {
          explanation:
            `An account ${counted(Math.floor(ageDays), 'day')} old has ${isInbound ? 'received' : 'sent'} ` +
            `${money(flow.sumMinor, facts)} in ${counted(flow.count, 'payment')} within ${windowDays} days.`,
          involved: flow.latest(),
        };
      },
    };
  },
});

import { DAY_MS } from '../../../platform/time/durations.js';
import { control } from '../control.js';
import { counted, money, rising } from '../evidence.js';
import { count, days, minPercent } from '../parameters.js';
import { sampleOf, SENDERS_PAYEES, SENDERS_PAYERS, Strangers } from './strangers.js';

export const gatherScatter = control({
  id: 'gather_scatter',
  version: 1,
  name: 'Gather and scatter',
  purpose:
    'An account collects from many strangers and passes the money to other strangers. ' +
    'A shop collects too, but pays the suppliers that it knows.',
  family: 'flow',
  tier: 'recommended',
  severity: 55,
  action: 'ALERT',
  needsRate: false,
  parameters: {
    minPayers: count('New payers', 5),
    windowDays: days('Within days', 30),
    minPercentPassedOn: minPercent('Passing on at least, in percent of the money', 50),
    minPayeesPercent: minPercent('Or to this many new payees for each 100 new payers', 10),
  },
  compile: ({ minPayers, windowDays, minPercentPassedOn, minPayeesPercent }) => {
    const windowMs = windowDays * DAY_MS;
    return {
      needs: [SENDERS_PAYERS, SENDERS_PAYEES].map(({ subject }) => ({ subject, windowMs })),
      test: (_payment, facts) => {
        if (!facts.isFirstTransfer) return undefined;
        const payers = new Strangers(SENDERS_PAYERS, windowMs, facts);
        if (payers.count < minPayers) return undefined;
        const payees = new Strangers(SENDERS_PAYEES, windowMs, facts);
        const [inMinor, outMinor] = [payers.transfers.sumMinor, payees.transfers.sumMinor];
        const shareOfMoney = inMinor > 0n ? Number(outMinor) / Number(inMinor) : 0;
        const scatters = payees.count * 100 >= payers.count * minPayeesPercent;
        if (!scatters && shareOfMoney * 100 < minPercentPassedOn) return undefined;
        return {
          explanation:
            `Within ${windowDays} days the sender took ${money(inMinor, facts)} from ` +
            `${counted(payers.count, 'new payer')}, and sent ${money(outMinor, facts)} to ` +
            `${counted(payees.count, 'new payee')}.`,
          strength: rising(payers.count, minPayers, 6 * minPayers),
          involved: sampleOf([payers, payees], 6),
        };
      },
    };
  },
});

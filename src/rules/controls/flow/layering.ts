import { HOUR_MS } from '../../../platform/time/durations.js';
import { control } from '../control.js';
import { rising } from '../evidence.js';
import { count, hours, multiple } from '../parameters.js';
import {
  needWithPast,
  RECEIVERS_PAYEES,
  RECEIVERS_PAYERS,
  sampleOf,
  SENDERS_PAYEES,
  SENDERS_PAYERS,
  Strangers,
} from './strangers.js';

const SENDER = [SENDERS_PAYERS, SENDERS_PAYEES];
const RECEIVER = [RECEIVERS_PAYERS, RECEIVERS_PAYEES];

export const layering = control({
  id: 'layering',
  version: 1,
  name: 'Layering',
  purpose:
    'Both ends of a transfer are suddenly dealing with several strangers, as when one group of ' +
    'accounts hands money to another.',
  family: 'flow',
  tier: 'recommended',
  severity: 50,
  action: 'ALERT',
  needsRate: false,
  parameters: {
    minAccounts: count('New counterparties of each party', 3),
    windowHours: hours('Within hours', 48),
    timesUsual: multiple("Times each party's own pace", 2),
  },
  compile: ({ minAccounts, windowHours, timesUsual }) => {
    const windowMs = windowHours * HOUR_MS;
    const total = (party: Strangers[], figure: 'count' | 'usualCount'): number =>
      party.reduce((sum, strangers) => sum + strangers[figure], 0);
    const isSudden = (party: Strangers[]): boolean =>
      total(party, 'count') >= Math.max(minAccounts, timesUsual * total(party, 'usualCount'));
    return {
      needs: [...SENDER, ...RECEIVER].map((side) => needWithPast(side, windowMs)),
      test: (_payment, facts) => {
        if (!facts.isFirstTransfer) return undefined;
        const sender = SENDER.map((side) => new Strangers(side, windowMs, facts));
        if (!isSudden(sender)) return undefined;
        const receiver = RECEIVER.map((side) => new Strangers(side, windowMs, facts));
        if (!isSudden(receiver)) return undefined;
        const [bySender, byReceiver] = [total(sender, 'count'), total(receiver, 'count')];
        return {
          explanation:
            `Within ${windowHours} hours the sender dealt with ${bySender} accounts for the ` +
            `first time, and the receiver with ${byReceiver}.`,
          strength: rising(Math.min(bySender, byReceiver), minAccounts, 2 * minAccounts),
          involved: sampleOf([...sender, ...receiver], 3),
        };
      },
    };
  },
});

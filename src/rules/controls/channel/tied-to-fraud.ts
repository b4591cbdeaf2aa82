import { DAY_MS } from '../../../platform/time/durations.js';
import { bySender } from '../../engine/history/stretch.js';
import { receiverIn, sharing } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { type PaymentField, paymentField } from '../../engine/payment-fields.js';
import { control } from '../control.js';
import { rising } from '../evidence.js';
import { days, minPercent } from '../parameters.js';

const PLACES = [
  { name: 'receiver', subject: receiverIn },
  { name: 'terminal', subject: sharing(paymentField('receiver.terminalId') as PaymentField) },
];

const FRAUD: Filter = {
  key: 'fraud',
  accepts: ({ fate }) => fate === 'stopped' || fate === 'chargedBack',
};

export const tiedToFraud = control({
  id: 'tied_to_fraud',
  version: 1,
  name: 'Receiver or terminal tied to fraud',
  purpose:
    'A receiver or terminal whose earlier payments were stopped by an analyst or charged back. ' +
    'One bad payment among the hundreds of a busy shop does not count.',
  family: 'channel',
  tier: 'recommended',
  severity: 60,
  action: 'ALERT',
  needsRate: false,
  parameters: {
    windowDays: days('Within days', 30),
    minPercent: minPercent('In percent of its payments', 5),
  },
  compile: ({ windowDays, minPercent }) => {
    const needs = PLACES.map((place) => ({ ...place, windowMs: windowDays * DAY_MS }));
    return {
      needs,
      test: (_payment, facts) => {
        for (const need of needs) {
          const fraud = facts.trailing(need, FRAUD);
          if (fraud.count === 0) continue;
          const all = facts.trailing(need).count;
          if (fraud.count * 100 < all * minPercent) continue;
          return {
            explanation: `${fraud.count} of this ${need.name}'s ${all} payments in ${windowDays} days were stopped by an analyst or charged back.`,
            strength: rising(fraud.distinct(bySender), 1, 3, 0.5),
            involved: fraud.latest(),
          };
        }
        return undefined;
      },
    };
  },
});

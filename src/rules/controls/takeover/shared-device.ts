import { HOUR_MS } from '../../../platform/time/durations.js';
import { bySender } from '../../engine/history/stretch.js';
import { device } from '../../engine/history/subjects.js';
import { channelOf } from '../../engine/payment-kinds.js';
import type { Payment } from '../../engine/payment.js';
import { control } from '../control.js';
import { rising } from '../evidence.js';
import { count, hours } from '../parameters.js';

export const sharedDevice = control({
  id: 'shared_device',
  version: 1,
  name: 'One device, many accounts',
  purpose: 'One phone or browser pays from many accounts. Tills and cash machines are left out.',
  family: 'takeover',
  tier: 'recommended',
  severity: 55,
  action: 'ALERT',
  needsRate: false,
  parameters: { minAccounts: count('Accounts', 4), windowHours: hours('Within hours', 24) },
  compile: ({ minAccounts, windowHours }) => {
    const need = { subject: device, windowMs: windowHours * HOUR_MS };
    return {
      needs: [need],
      test: (payment, facts) => {
        if (!isCustomersOwn(payment)) return undefined;
        const payments = facts.fullest(need, undefined, (stretch) => stretch.distinct(bySender));
        const accounts = payments.distinct(bySender);
        if (accounts < minAccounts) return undefined;
        return {
          explanation: `This device paid from ${accounts} accounts within ${windowHours} hours.`,
          strength: rising(accounts, minAccounts, 2 * minAccounts, 0.5),
          involved: payments.latest(),
        };
      },
    };
  },
});

function isCustomersOwn(payment: Payment): boolean {
  const { deviceId, deviceType } = payment.body.device ?? {};
  if (!deviceId || payment.isInbound) return false;
  return deviceType !== 'pos' && !['POS', 'ATM'].includes(channelOf(payment));
}

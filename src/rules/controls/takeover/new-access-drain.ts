import { newDeviceReason } from '../../engine/behavior/novelty-signals.js';
import { control } from '../control.js';
import { percentOfHighValue } from '../parameters.js';
import { DRAIN_NEEDS, findDrain } from './drain.js';

/** Mobile networks change a customer's address all the time. */
const STRENGTH_OF_AN_ADDRESS = 0.4;

export const newAccessDrain = control({
  id: 'new_access_drain',
  version: 1,
  name: 'Drain from a new device or address',
  purpose:
    'Large payments to a new payee from a device or IP address that the account has not used.',
  family: 'takeover',
  tier: 'recommended',
  severity: 40,
  action: 'CHALLENGE',
  needsRate: true,
  parameters: { percentOfHighValue: percentOfHighValue(4) },
  compile: ({ percentOfHighValue }) => ({
    needs: DRAIN_NEEDS,
    test: (payment, facts) => {
      if (newDeviceReason(payment, facts)) {
        return findDrain('From a new device', percentOfHighValue, payment, facts);
      }
      if (!payment.body.behavior?.newIpDetected && !facts.profile.isNewAddress) return undefined;
      const drain = findDrain('From a new IP address', percentOfHighValue, payment, facts);
      return drain && { ...drain, strength: STRENGTH_OF_AN_ADDRESS };
    },
  }),
});

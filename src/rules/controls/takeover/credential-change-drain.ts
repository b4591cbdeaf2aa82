import { HOUR_MS } from '../../../platform/time/durations.js';
import { timesBefore } from '../../engine/customer-identity.js';
import { control } from '../control.js';
import { hours, percentOfHighValue } from '../parameters.js';
import { DRAIN_NEEDS, findDrain } from './drain.js';

export const credentialChangeDrain = control({
  id: 'credential_change_drain',
  version: 1,
  name: 'Drain after a credential change',
  purpose: 'A password reset or PIN change, then large payments to a new payee, as in a takeover.',
  family: 'takeover',
  tier: 'recommended',
  severity: 75,
  action: 'CHALLENGE',
  needsRate: true,
  parameters: { windowHours: hours('Within hours', 72), percentOfHighValue: percentOfHighValue(2) },
  compile: ({ windowHours, percentOfHighValue }) => ({
    needs: DRAIN_NEEDS,
    test: (payment, facts) => {
      const { identity } = facts.lookedUp;
      if (!identity) return undefined;
      const changes = timesBefore(
        identity.credentialChanges,
        payment.timeMs,
        windowHours * HOUR_MS,
      );
      if (changes.length === 0) return undefined;
      const at = new Date(Math.max(...changes)).toISOString();
      facts.note('identity.credentialChangedAt', at);
      const occasion = `After a password reset or PIN change at ${at}`;
      return findDrain(occasion, percentOfHighValue, payment, facts);
    },
  }),
});

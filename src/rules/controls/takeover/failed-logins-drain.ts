import { HOUR_MS } from '../../../platform/time/durations.js';
import { timesBefore } from '../../engine/customer-identity.js';
import { control } from '../control.js';
import { count, hours, percentOfHighValue } from '../parameters.js';
import { DRAIN_NEEDS, findDrain } from './drain.js';

export const failedLoginsDrain = control({
  id: 'failed_logins_drain',
  version: 1,
  name: 'Drain after failed logins',
  purpose: 'Several failed logins, then large payments to a new payee, as when a PIN is guessed.',
  family: 'takeover',
  tier: 'recommended',
  severity: 65,
  action: 'CHALLENGE',
  needsRate: true,
  parameters: {
    // Only a subject's latest 20 failures are at hand.
    minFailures: { ...count('Failed logins', 3), max: 20 },
    windowHours: hours('Within hours', 24),
    percentOfHighValue: percentOfHighValue(2),
  },
  compile: ({ minFailures, windowHours, percentOfHighValue }) => ({
    needs: DRAIN_NEEDS,
    test: (payment, facts) => {
      const { identity } = facts.lookedUp;
      if (!identity) return undefined;
      const failures = timesBefore(identity.failedLogins, payment.timeMs, windowHours * HOUR_MS);
      if (failures.length < minFailures) return undefined;
      const occasion = `After ${failures.length} failed logins in ${windowHours} hours`;
      return findDrain(occasion, percentOfHighValue, payment, facts);
    },
  }),
});

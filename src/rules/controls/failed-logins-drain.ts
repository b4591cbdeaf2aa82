import { HOUR_MS } from '../../platform/time/durations.js';
import { timesBefore } from '../engine/customer-identity.js';
import type { Control } from './control.js';
import { describeDrain, DRAIN_NEEDS } from './drain.js';

const parameters = { minFailures: 3, windowHours: 24, percentOfHighValue: 2 };

export const failedLoginsDrain: Control = {
  id: 'failed_logins_drain',
  version: 1,
  name: 'Drain after failed logins',
  purpose: 'Several failed logins, then large payments to a new payee, as when a PIN is guessed.',
  family: 'takeover',
  tier: 'recommended',
  severity: 65,
  action: 'CHALLENGE',
  parameters,
  needs: DRAIN_NEEDS,
  needsRate: true,
  test: (payment, facts) => {
    const { minFailures, windowHours, percentOfHighValue } = parameters;
    const all = facts.lookedUp.identity?.failedLogins ?? [];
    const failures = timesBefore(all, payment.timeMs, windowHours * HOUR_MS).length;
    const drain = failures >= minFailures && describeDrain(payment, facts, percentOfHighValue);
    return drain ? `After ${failures} failed logins in ${windowHours} hours, ${drain}` : undefined;
  },
};

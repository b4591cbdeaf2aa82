import { HOUR_MS } from '../../platform/time/durations.js';
import { timesBefore } from '../engine/customer-identity.js';
import type { Control } from './control.js';
import { describeDrain, DRAIN_NEEDS } from './drain.js';

const parameters = { windowHours: 72, percentOfHighValue: 2 };

export const credentialChangeDrain: Control = {
  id: 'credential_change_drain',
  version: 1,
  name: 'Drain after a credential change',
  purpose: 'A password reset or PIN change, then large payments to a new payee, as in a takeover.',
  family: 'takeover',
  tier: 'recommended',
  severity: 75,
  action: 'CHALLENGE',
  parameters,
  needs: DRAIN_NEEDS,
  needsRate: true,
  test: (payment, facts) => {
    const all = facts.lookedUp.identity?.credentialChanges ?? [];
    const changes = timesBefore(all, payment.timeMs, parameters.windowHours * HOUR_MS);
    const drain =
      changes.length > 0 && describeDrain(payment, facts, parameters.percentOfHighValue);
    if (!drain) return undefined;
    const at = facts.note(
      'identity.credentialChangedAt',
      new Date(Math.max(...changes)).toISOString(),
    );
    return `After a password reset or PIN change at ${at}, ${drain}`;
  },
};

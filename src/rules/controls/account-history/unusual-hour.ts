import { PROFILE_NEED } from '../../engine/behavior/account-profile.js';
import { describeOddHour } from '../../engine/behavior/timing-signals.js';
import { control } from '../control.js';
import { maxPercent } from '../parameters.js';

export const unusualHour = control({
  id: 'unusual_hour',
  version: 1,
  name: 'Unusual hour',
  purpose: 'A payment at a time of day when the account is not used. Alone it only ranks.',
  family: 'account_history',
  tier: 'optional',
  severity: 5,
  action: 'ALERT',
  needsRate: false,
  parameters: { maxPercent: maxPercent('Past payments near that time, in percent', 0) },
  compile: ({ maxPercent }) => ({
    needs: [PROFILE_NEED],
    test: (payment, facts) =>
      payment.isInbound ? undefined : describeOddHour(payment, facts, maxPercent),
  }),
});

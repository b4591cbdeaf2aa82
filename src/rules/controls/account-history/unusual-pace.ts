import { HOUR_MS } from '../../../platform/time/durations.js';
import { PROFILE_NEED } from '../../engine/behavior/account-profile.js';
import { highPace } from '../../engine/behavior/timing-signals.js';
import { account } from '../../engine/history/subjects.js';
import { control } from '../control.js';
import { rising } from '../evidence.js';
import { count, multiple } from '../parameters.js';

export const unusualPace = control({
  id: 'unusual_pace',
  version: 1,
  name: 'Unusual pace',
  purpose: 'Far more payments in an hour than the account usually has.',
  family: 'account_history',
  tier: 'optional',
  severity: 30,
  action: 'ALERT',
  needsRate: false,
  parameters: {
    minCount: count('Payments in an hour', 5),
    minDeviations: multiple('Standard deviations above its own pace', 3),
  },
  compile: (values) => ({
    needs: [PROFILE_NEED],
    test: (_payment, facts) => {
      const pace = highPace(facts, values);
      if (!pace) return undefined;
      return {
        explanation: pace.explanation,
        strength: rising(pace.count, pace.limit, 4 * pace.limit),
        involved: facts.fullest({ subject: account, windowMs: HOUR_MS }).latest(),
      };
    },
  }),
});

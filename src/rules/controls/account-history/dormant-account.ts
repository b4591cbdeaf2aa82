import { DAY_MS } from '../../../platform/time/durations.js';
import { receiverIn, receiverOut, senderIn, senderOut } from '../../engine/history/subjects.js';
import { control } from '../control.js';
import { isLarge, money } from '../evidence.js';
import { percentOfHighValue, quantity } from '../parameters.js';

/** The time of an account's last payment is known however long ago it was, so any window will do. */
const SENDER = [senderOut, senderIn].map((subject) => ({ subject, windowMs: DAY_MS }));
const RECEIVER = [receiverIn, receiverOut].map((subject) => ({ subject, windowMs: DAY_MS }));

export const dormantAccount = control({
  id: 'dormant_account',
  version: 1,
  name: 'Dormant account wakes',
  purpose: 'A large payment in the first day after months of silence, as when an account is sold.',
  family: 'account_history',
  tier: 'recommended',
  severity: 35,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    silentDays: quantity('Silent for days', 90),
    percentOfHighValue: percentOfHighValue(2),
  },
  compile: ({ silentDays, percentOfHighValue }) => ({
    needs: [...SENDER, ...RECEIVER],
    test: ({ isInbound, timeMs }, facts) => {
      if (!isLarge(percentOfHighValue, facts)) return undefined;
      // Looking from a day back, a small test payment does not hide the waking.
      const lastTimes = (isInbound ? RECEIVER : SENDER).map(
        (need) => facts.timeline(need)?.lastTimeUntil(timeMs - DAY_MS) ?? -Infinity,
      );
      const silence = Math.floor((timeMs - Math.max(...lastTimes)) / DAY_MS);
      if (silence === Infinity || silence < silentDays) return undefined;
      return `${money(facts.baseAmountMinor, facts)} moves as the account wakes from ${silence} days of silence.`;
    },
  }),
});

import { DAY_MS } from '../../../platform/time/durations.js';
import { timesBefore } from '../../engine/customer-identity.js';
import { control } from '../control.js';
import { isLarge, money } from '../evidence.js';
import { days, percentOfHighValue } from '../parameters.js';

export const directorChange = control({
  id: 'director_change',
  version: 1,
  name: 'Large payment after a change of directors',
  purpose: 'A company moves a large sum soon after changing hands, as a bought shell does.',
  family: 'identity',
  tier: 'recommended',
  severity: 35,
  action: 'ALERT',
  needsRate: true,
  parameters: { windowDays: days('Within days', 30), percentOfHighValue: percentOfHighValue(20) },
  compile: ({ windowDays, percentOfHighValue }) => ({
    needs: [],
    test: ({ timeMs }, facts) => {
      const all = facts.lookedUp.identity?.directorChanges;
      if (!all || !isLarge(percentOfHighValue, facts)) return undefined;
      const changes = timesBefore(all, timeMs, windowDays * DAY_MS);
      if (changes.length === 0) return undefined;
      const at = new Date(Math.max(...changes)).toISOString();
      return `${money(facts.baseAmountMinor, facts)} moves after a change of directors reported at ${at}.`;
    },
  }),
});

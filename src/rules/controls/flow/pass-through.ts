import { HOUR_MS } from '../../../platform/time/durations.js';
import { senderIn } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { control } from '../control.js';
import { isLarge, money, rising } from '../evidence.js';
import { hours, maxPercent, percentOfHighValue } from '../parameters.js';

const MAX_CREDITS = 20;
const TRUSTED: Filter = { key: 'trusted', accepts: (past) => past.trusted };

export const passThrough = control({
  id: 'pass_through',
  version: 1,
  name: 'Pass-through',
  purpose:
    'Money goes on to a stranger soon after it came, less a small cut. ' +
    'It weighs more for each account that it passed before.',
  family: 'flow',
  tier: 'recommended',
  severity: 60,
  action: 'ALERT',
  needsRate: true,
  parameters: {
    windowHours: hours('Within hours', 24),
    maxCutPercent: maxPercent('Keeping at most, in percent', 10),
    percentOfHighValue: percentOfHighValue(1),
  },
  compile: ({ windowHours, maxCutPercent, percentOfHighValue }) => {
    const need = { subject: senderIn, windowMs: windowHours * HOUR_MS };
    return {
      needs: [need],
      test: (_payment, facts) => {
        if (!facts.isFirstTransfer || !isLarge(percentOfHighValue, facts)) return undefined;
        const { baseAmountMinor: outMinor = 0n } = facts;
        const mirrors = (inMinor = 0n): boolean =>
          outMinor <= inMinor &&
          Number(inMinor - outMinor) * 100 <= Number(inMinor) * maxCutPercent;
        const recent = facts.trailing(need, TRUSTED);
        const credits = recent.latest(MAX_CREDITS);
        const one = credits.find((past) => mirrors(past.baseAmountMinor));
        if (!one && !mirrors(recent.sumMinor)) return undefined;
        const earlier = one?.traits.trail ?? [];
        const came = money(one ? one.baseAmountMinor : recent.sumMinor, facts);
        return {
          explanation:
            `${money(outMinor, facts)} goes to a new payee within ${windowHours} hours of ${came} coming in.` +
            (earlier.length > 0
              ? ` That money had passed through ${earlier.length} more accounts.`
              : ''),
          strength: rising(earlier.length + 1, 1, 3, 0.5),
          involved: one ? [one, ...earlier] : credits,
        };
      },
    };
  },
});

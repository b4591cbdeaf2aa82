import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../platform/time/durations.js';
import { senderOut } from '../../engine/history/subjects.js';
import type { Filter } from '../../engine/history/timeline.js';
import { control } from '../control.js';
import { counted } from '../evidence.js';
import { quantity } from '../parameters.js';
import { distanceKm, placeOf } from './places.js';

const NEED = { subject: senderOut, windowMs: DAY_MS };
const LOCATED: Filter = {
  key: 'trusted and located',
  accepts: (past) => past.trusted && placeOf(past.traits.location) !== undefined,
};

export const impossibleTravel = control({
  id: 'impossible_travel',
  version: 1,
  name: 'Impossible travel',
  purpose: 'Two payments from places too far apart for one person to have made both.',
  family: 'takeover',
  tier: 'recommended',
  severity: 50,
  action: 'CHALLENGE',
  needsRate: false,
  parameters: {
    minKm: quantity('Kilometres apart', 300),
    maxKmPerHour: quantity('Faster than kilometres an hour', 900),
  },
  compile: ({ minKm, maxKmPerHour }) => ({
    needs: [NEED],
    test: ({ body, isInbound, timeMs }, facts) => {
      const here = isInbound ? undefined : placeOf(body.device?.location);
      if (!here) return undefined;
      const [last] = facts.trailing(NEED, LOCATED).latest(1);
      const there = placeOf(last?.traits.location);
      if (!last || !there) return undefined;
      const km = distanceKm(there, here);
      const elapsedMs = timeMs - last.timeMs;
      if (km < minKm || km <= (maxKmPerHour * elapsedMs) / HOUR_MS) return undefined;
      const elapsed = counted(Math.round(elapsedMs / MINUTE_MS), 'minute');
      return {
        explanation: `Made ${Math.round(km)} km from the account's payment of ${elapsed} earlier.`,
        involved: [last],
      };
    },
  }),
});

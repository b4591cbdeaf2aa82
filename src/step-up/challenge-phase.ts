import type { Challenge } from '../platform/database/generated/client.js';

/** A challenge has expired as soon as its time is up, whether or not the sweep has ended it yet. */
export function phaseOf({ endedAt, expiresAt }: Challenge): 'open' | 'answered' | 'expired' {
  if (endedAt && endedAt < expiresAt) return 'answered';
  return endedAt || expiresAt <= new Date() ? 'expired' : 'open';
}

import type { AlertResponse } from '../../alerts/alert.responses.js';
import { fullNameOf } from '../../orgs/members/full-name.js';
import type { UserSummary } from '../../orgs/membership.responses.js';

export function nameOf(user: UserSummary | null, otherwise: string): string {
  if (!user) return otherwise;
  const name = fullNameOf(user);
  return name ? `${name} (${user.email})` : user.email;
}

const FIRST = { ALLOW: 'Allowed', CHALLENGE: 'Challenged', REVIEW: 'Held', BLOCK: 'Blocked' };
const LATER = { ALLOW: 'released', CHALLENGE: 'challenged', REVIEW: 'held', BLOCK: 'stopped' };

export function fateOf({ origin, decision, finalDecision }: AlertResponse): string {
  if (origin === 'LIST_CHANGE') return 'Latest payment when a list changed';
  return decision === finalDecision
    ? FIRST[decision]
    : `${FIRST[decision]}, then ${LATER[finalDecision]}`;
}

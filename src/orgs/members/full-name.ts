import type { UserSummary } from '../membership.responses.js';

/** Empty for a member who has given no name. */
export function fullNameOf({ firstName, lastName }: UserSummary): string {
  return [firstName, lastName].filter(Boolean).join(' ');
}

/** For a failed test event, a callback that a later one has replaced, and a deleted endpoint. */
export const GIVEN_UP = { status: 'FAILED', nextAttemptAt: null } as const;

/** For a replay. */
export function dueNow(): { status: 'PENDING'; nextAttemptAt: Date } {
  return { status: 'PENDING', nextAttemptAt: new Date() };
}

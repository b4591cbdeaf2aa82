import type { Subject } from '../../platform/database/generated/client.js';

const TIMES_KEPT = 20;

/** The latest times of each kind of event, in milliseconds, oldest first. */
export interface RecentActivity {
  logins: number[];
  failedLogins: number[];
  credentialChanges: number[];
  directorChanges: number[];
}

export function activityOf({ activity }: Pick<Subject, 'activity'>): RecentActivity {
  const none = { logins: [], failedLogins: [], credentialChanges: [], directorChanges: [] };
  return { ...none, ...(activity as Partial<RecentActivity>) };
}

/** Reports may arrive in any order. */
export function withTime(
  activity: RecentActivity,
  kind: keyof RecentActivity,
  timeMs: number,
): RecentActivity {
  const times = [...activity[kind], timeMs].sort((a, b) => a - b);
  return { ...activity, [kind]: times.slice(-TIMES_KEPT) };
}

import type { AlertStatus, CaseStatus, Role } from '../../platform/database/generated/enums.js';
import { INVESTIGATORS, LEADS } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';

const ANY = INVESTIGATORS;

/** From a status, to a status, by which roles. */
export type Moves<Status extends string> = Record<Status, Partial<Record<Status, Role[]>>>;

// Taking back an escalation is for leads too, or an analyst could do that and then close it.
export const CASE_MOVES: Moves<CaseStatus> = {
  OPEN: { INVESTIGATING: ANY, ESCALATED: ANY, RESOLVED: ANY, FALSE_POSITIVE: ANY },
  INVESTIGATING: { OPEN: ANY, ESCALATED: ANY, RESOLVED: ANY, FALSE_POSITIVE: ANY },
  REOPENED: { INVESTIGATING: ANY, ESCALATED: ANY, RESOLVED: ANY, FALSE_POSITIVE: ANY },
  ESCALATED: { INVESTIGATING: LEADS, RESOLVED: LEADS, FALSE_POSITIVE: LEADS },
  RESOLVED: { REOPENED: LEADS },
  FALSE_POSITIVE: { REOPENED: LEADS },
};

export const ALERT_MOVES: Moves<AlertStatus> = {
  OPEN: { ESCALATED: ANY, RESOLVED: ANY, FALSE_POSITIVE: ANY },
  ESCALATED: { OPEN: LEADS, RESOLVED: LEADS, FALSE_POSITIVE: LEADS },
  RESOLVED: { OPEN: LEADS },
  FALSE_POSITIVE: { OPEN: LEADS },
};

export const CLOSED = ['RESOLVED', 'FALSE_POSITIVE'] satisfies (AlertStatus & CaseStatus)[];

export function isClosed(status: string): status is (typeof CLOSED)[number] {
  return (CLOSED as string[]).includes(status);
}

/** The status of a case's open alerts. */
export function alertStatusFor(status: CaseStatus): AlertStatus {
  return isClosed(status) || status === 'ESCALATED' ? status : 'OPEN';
}

/** The status of a case whose alerts have just come to have these statuses. */
export function caseStatusFor(
  current: CaseStatus,
  alerts: AlertStatus[],
  moved: AlertStatus,
): CaseStatus {
  if (alerts.every(isClosed)) return alerts.includes('RESOLVED') ? 'RESOLVED' : 'FALSE_POSITIVE';
  if (isClosed(current)) return 'REOPENED';
  if (moved === 'ESCALATED') return 'ESCALATED';
  return moved === 'OPEN' && current === 'ESCALATED' ? 'INVESTIGATING' : current;
}

export function movesFor<Status extends string>(
  moves: Moves<Status>,
  from: Status,
  role: Role,
): Status[] {
  return (Object.keys(moves[from]) as Status[]).filter((to) => moves[from][to]?.includes(role));
}

export function checkMove<Status extends string>(
  moves: Moves<Status>,
  from: Status,
  to: Status,
  role: Role,
): void {
  const roles = moves[from][to];
  if (!roles) {
    const detail = `It is ${from}, and can become ${Object.keys(moves[from]).join(' or ')}.`;
    throw ApiError.conflict('move_not_allowed', detail);
  }
  if (!roles.includes(role)) {
    throw ApiError.forbidden(
      'role_not_allowed',
      `From ${from} to ${to} needs ${roles.join(' or ')}.`,
    );
  }
}

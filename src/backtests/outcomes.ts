import type { AlertStatus } from '../platform/database/generated/enums.js';
import { ApiCount, ApiNullable } from '../platform/http/responses.js';

export type AlertCounts = Partial<Record<AlertStatus, number>>;

/** What analysts made of the alerts on the payments that a rule matched. */
export class Outcomes {
  @ApiCount('RESOLVED or ESCALATED.') confirmedAlerts!: number;
  @ApiCount('FALSE_POSITIVE.') falseAlerts!: number;
  @ApiCount() openAlerts!: number;
  @ApiNullable(Number, 'Confirmed over confirmed and false, from 0 to 1. Null without either.')
  precision!: number | null;
}

export function countAlerts(counts: AlertCounts, status: AlertStatus | null, more = 1): void {
  if (status) counts[status] = (counts[status] ?? 0) + more;
}

export function outcomesOf(counts: AlertCounts): Outcomes {
  const { RESOLVED = 0, ESCALATED = 0, FALSE_POSITIVE: falseAlerts = 0, OPEN = 0 } = counts;
  const confirmedAlerts = RESOLVED + ESCALATED;
  const judged = confirmedAlerts + falseAlerts;
  const precision = judged === 0 ? null : confirmedAlerts / judged;
  return { confirmedAlerts, falseAlerts, openAlerts: OPEN, precision };
}

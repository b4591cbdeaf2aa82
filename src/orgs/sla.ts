import type { Priority } from '../platform/database/generated/enums.js';
import { Nested, Whole } from '../platform/http/input/field-types.js';
import { MINUTE_MS } from '../platform/time/durations.js';

const MINUTES = { min: 1, max: 525_600 };

export class SlaTargets {
  @Whole(MINUTES) triageMinutes!: number;
  @Whole(MINUTES) investigationMinutes!: number;
  @Whole(MINUTES) escalationMinutes!: number;
}

export class SlaConfig {
  @Nested(SlaTargets) critical!: SlaTargets;
  @Nested(SlaTargets) high!: SlaTargets;
  @Nested(SlaTargets) medium!: SlaTargets;
  @Nested(SlaTargets) low!: SlaTargets;
}

export const DEFAULT_SLA = {
  critical: { triageMinutes: 15, investigationMinutes: 240, escalationMinutes: 480 },
  high: { triageMinutes: 60, investigationMinutes: 480, escalationMinutes: 1440 },
  medium: { triageMinutes: 240, investigationMinutes: 1440, escalationMinutes: 2880 },
  low: { triageMinutes: 1440, investigationMinutes: 4320, escalationMinutes: 7200 },
} satisfies SlaConfig;

export function slaOf(organization: { slaConfig: unknown }): SlaConfig {
  return organization.slaConfig as SlaConfig;
}

/** From the least urgent to the most. */
export const PRIORITIES: readonly Priority[] = ['Low', 'Medium', 'High', 'Critical'];

export function priorityOf(riskScore: number): Priority {
  if (riskScore >= 85) return 'Critical';
  if (riskScore >= 60) return 'High';
  return riskScore >= 30 ? 'Medium' : 'Low';
}

const TARGET_BY_STATUS: Record<string, keyof SlaTargets | undefined> = {
  OPEN: 'triageMinutes',
  REOPENED: 'triageMinutes',
  INVESTIGATING: 'investigationMinutes',
  ESCALATED: 'escalationMinutes',
};

/** When an alert or case should have left its status. A closed one has no clock. */
export function dueAt(
  sla: SlaConfig,
  priority: Priority,
  status: string,
  since: Date,
): Date | null {
  const target = TARGET_BY_STATUS[status];
  if (!target) return null;
  const minutes = sla[priority.toLowerCase() as Lowercase<Priority>][target];
  return new Date(since.getTime() + minutes * MINUTE_MS);
}

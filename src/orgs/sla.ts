import { Nested, Whole } from '../platform/http/input/field-types.js';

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

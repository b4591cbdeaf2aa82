import type { PrismaTransaction } from '../../platform/database/database.js';
import type { RuleChangeKind, RuleStatus } from '../../platform/database/generated/enums.js';

export interface RuleState {
  status: RuleStatus;
  version: number;
}

/** What a rule is to become. */
export interface RuleChange extends RuleState {
  deletes?: boolean;
}

/** Undefined for a change that no payment's decision would feel. */
export function liveEffect(rule: RuleState, change: RuleChange): RuleChangeKind | undefined {
  if (rule.status !== 'ACTIVE') return change.status === 'ACTIVE' ? 'ACTIVATE' : undefined;
  if (change.deletes) return 'DELETE';
  if (change.status !== 'ACTIVE') return 'DEACTIVATE';
  return change.version === rule.version ? undefined : 'REVISE';
}

export function putsVersionToWork(kind: RuleChangeKind): boolean {
  return kind === 'ACTIVATE' || kind === 'REVISE';
}

export async function saveChange(
  tx: PrismaTransaction,
  organizationId: string,
  id: string,
  { status, version, deletes }: RuleChange,
): Promise<void> {
  await tx.rule.update({
    where: { organizationId_id: { organizationId, id } },
    data: { status, version, deletedAt: deletes ? new Date() : null },
  });
}

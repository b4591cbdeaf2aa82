import type { Prisma } from '../../platform/database/generated/client.js';
import { putsVersionToWork } from './rule-change.js';

export const WITH_PEOPLE = {
  ruleVersion: { include: { createdBy: true } },
  requestedBy: true,
  closedBy: true,
} satisfies Prisma.RuleApprovalInclude;

export type Approval = Prisma.RuleApprovalGetPayload<{ include: typeof WITH_PEOPLE }>;

/** Nobody approves their own request, or their own version on its way to deciding payments. */
export function isSecondPerson(approval: Approval, userId: string): boolean {
  const isAuthor = putsVersionToWork(approval.kind) && approval.ruleVersion.createdById === userId;
  return approval.requestedById !== userId && !isAuthor;
}

import type { Organization, Transaction } from '../platform/database/generated/client.js';
import type { Sql } from '../platform/database/sql.js';
import type { CustomerIdentity } from '../rules/engine/customer-identity.js';
import { type Payment, toPayment } from '../rules/engine/payment.js';
import { activityOf } from '../subjects/activity/recent-activity.js';
import {
  type CustomerLink,
  findLinkedSubjects,
  type LinkedSubject,
} from '../subjects/linked-subjects.js';
import { kycStatusOf } from '../subjects/standing.js';
import { bodyOf } from './transaction-presenter.js';

/** One for each payment. Undefined where the customer is no subject, or the link is off. */
export async function findIdentities(
  sql: Sql,
  organization: Organization,
  payments: Payment[],
): Promise<(CustomerIdentity | undefined)[]> {
  if (!organization.linkIdentity) return [];
  const linked = await findLinkedSubjects(sql, organization.id, payments.map(linkOf));
  return linked.map(toIdentity);
}

export function linkOfStored(row: Transaction): CustomerLink {
  return linkOf(toPayment(bodyOf(row)));
}

/** The sender's BVN is the customer's only when the customer is the sender. */
function linkOf({ body, isInbound }: Payment): CustomerLink {
  if (isInbound) return { externalRef: body.receiverId };
  return { externalRef: body.senderId, bvn: body.sender.bvn, nin: body.sender.nin };
}

/** Where a person is several subjects, the worst of each counts. */
function toIdentity(subjects: LinkedSubject[]): CustomerIdentity | undefined {
  const gravity = ({ recommendation, riskScore }: LinkedSubject): number =>
    (recommendation === 'reject' ? 100 : 0) + (riskScore ?? 0);
  const [worst] = subjects.toSorted((a, b) => gravity(b) - gravity(a));
  if (!worst) return undefined;
  const activities = subjects.map(activityOf);
  return {
    subjectId: worst.id,
    status: kycStatusOf(worst),
    riskScore: worst.riskScore ?? 0,
    riskLevel: worst.riskLevel ?? 'low',
    sanctionsHit: subjects.some(({ sanctionsHit }) => sanctionsHit),
    pepHit: subjects.some(({ pepHit }) => pepHit),
    credentialChanges: activities.flatMap(({ credentialChanges }) => credentialChanges),
    failedLogins: activities.flatMap(({ failedLogins }) => failedLogins),
    directorChanges: activities.flatMap(({ directorChanges }) => directorChanges),
  };
}

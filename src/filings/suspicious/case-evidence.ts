import type { AlertsService } from '../../alerts/alerts.service.js';
import { findingsOf } from '../../alerts/findings.js';
import { getCase } from '../../cases/get-case.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Case, Transaction } from '../../platform/database/generated/client.js';
import type { Hit } from '../../rules/engine/evaluate.js';
import { bodyOf } from '../../transactions/transaction-presenter.js';
import { getPayments } from '../payments/find-payments.js';

export interface CaseEvidence {
  case: Case;
  /** The most severe finding of each control or rule. */
  hits: Hit[];
  /** Its alerts' payments, and the customer's others that those name as part of a pattern. */
  payments: Transaction[];
}

export async function readCaseEvidence(
  db: PrismaTransaction,
  alertsService: AlertsService,
  organizationId: string,
  caseId: string,
): Promise<CaseEvidence> {
  const found = await getCase(db, organizationId, caseId);
  const alerts = (await alertsService.findMany(db, organizationId, { caseId })).reverse();
  const hits = alerts.flatMap((alert) => findingsOf(alert).hits);
  const alerted = new Set(alerts.map(({ transactionId }) => transactionId));
  const named = new Set([...alerted, ...hits.flatMap((hit) => hit.transactionIds ?? [])]);
  const rows = await getPayments(db, organizationId, [...named]);
  const accounts = new Set(alerts.map(({ transaction }) => customersAccount(transaction)));
  const payments = rows.filter(
    (row) => accounts.has(row.senderAccount) || accounts.has(row.receiverAccount),
  );
  return { case: found, hits: firstOfEach(hits.sort(mostSevereFirst)), payments };
}

export function customersAccount(row: Transaction): string {
  return bodyOf(row).direction === 'INBOUND' ? row.receiverAccount : row.senderAccount;
}

function mostSevereFirst(one: Hit, other: Hit): number {
  return other.severity - one.severity;
}

function firstOfEach(hits: Hit[]): Hit[] {
  const byRule = new Map<string, Hit>();
  for (const hit of hits) byRule.set(hit.ruleId, byRule.get(hit.ruleId) ?? hit);
  return [...byRule.values()];
}

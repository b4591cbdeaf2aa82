import type { PrismaTransaction } from '../../platform/database/database.js';
import type { ReportedPayment } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { PreparedReport } from '../readiness/report-preparer.js';

/** Keeps each payment in one threshold report. Call it under the organization's lock. */
export async function claimPayments(
  tx: PrismaTransaction,
  organizationId: string,
  report: PreparedReport,
): Promise<void> {
  const taken = await findTaken(tx, organizationId, report);
  if (taken) {
    const detail = `Payment ${taken.transactionId} is in ${taken.reference} already. Leave it out.`;
    throw ApiError.conflict('already_reported', detail);
  }
  const { reference, rows } = report.request;
  await tx.reportedPayment.deleteMany({ where: { organizationId, reference } });
  const data = rows.map(({ id }) => ({ organizationId, transactionId: id, reference }));
  await tx.reportedPayment.createMany({ data });
}

/** Puts on the checklist what claiming the payments would refuse. */
export async function listTakenPayment(
  db: PrismaTransaction,
  organizationId: string,
  report: PreparedReport,
): Promise<void> {
  const taken = await findTaken(db, organizationId, report);
  if (!taken) return;
  report.checklist.add(
    { section: 'payments', field: 'transactionIds', owner: 'Report', label: 'payments' },
    `payment ${taken.transactionId} is in ${taken.reference} already, so leave it out`,
  );
}

function findTaken(
  db: PrismaTransaction,
  organizationId: string,
  { request: { reference, rows } }: PreparedReport,
): Promise<ReportedPayment | null> {
  const transactionId = { in: rows.map(({ id }) => id) };
  return db.reportedPayment.findFirst({
    where: { organizationId, transactionId, reference: { not: reference } },
  });
}

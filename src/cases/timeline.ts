import type { PrismaTransaction } from '../platform/database/database.js';
import { BulkInsert, type Sql, sqlOf } from '../platform/database/sql.js';
import type { AlertOrigin } from '../platform/database/generated/enums.js';

export interface TimelineEntry {
  caseId: string;
  type: string;
  /** One sentence, without its actor. */
  summary: string;
  actorId?: string;
}

const insertEntries = new BulkInsert<TimelineEntry>('case_events', [
  ['case_id', 'uuid', ({ caseId }) => caseId],
  ['type', 'text', ({ type }) => type],
  ['summary', 'text', ({ summary }) => summary],
  ['actor_id', 'uuid', ({ actorId }) => actorId],
]);

export function addEntries(
  sql: Sql,
  organizationId: string,
  entries: TimelineEntry[],
): Promise<void> {
  return insertEntries.run(sql, organizationId, entries);
}

export function addEntry(
  tx: PrismaTransaction,
  { organizationId, userId }: { organizationId: string; userId?: string },
  entry: TimelineEntry,
): Promise<void> {
  return addEntries(sqlOf(tx), organizationId, [{ ...entry, actorId: userId }]);
}

export function alertInWords(origin: AlertOrigin, paymentId: string): string {
  return origin === 'PAYMENT' ? `alert on payment ${paymentId}` : 'alert on a list change';
}

import type {
  ImportRun,
  ImportStatus,
  ImportUpload,
  Prisma,
  User,
} from '../../platform/database/generated/client.js';
import type { DomainEvent } from '../../platform/outbox/outbox.js';
import { IMPORT_ENDED, workEvent } from '../../platform/outbox/work-events.js';

export const UNFINISHED: ImportStatus[] = ['PENDING', 'VALIDATING', 'PROCESSING'];

export type StoredRun = ImportRun & { upload: ImportUpload; createdBy: User };

/** With no lease and no due time, no worker writes to it or takes it. */
export function ended(status: ImportStatus): Prisma.ImportRunUpdateManyMutationInput {
  return { status, completedAt: new Date(), leaseId: null, dueAt: null };
}

export function runEnded({
  id,
  status,
  createdById,
  validRows,
  flaggedRows,
}: ImportRun): DomainEvent {
  return workEvent(IMPORT_ENDED, { importId: id, status, createdById, validRows, flaggedRows });
}

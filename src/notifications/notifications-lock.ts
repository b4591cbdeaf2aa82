import { lockName } from '../platform/database/advisory-lock.js';
import type { PrismaTransaction } from '../platform/database/database.js';

/** Makes an organization's batches of events and changes to channels take turns. Decisions never wait for it. */
export function lockNotifications(tx: PrismaTransaction, organizationId: string): Promise<void> {
  return lockName(tx, `notifications:${organizationId}`);
}

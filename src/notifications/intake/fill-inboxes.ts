import type { PrismaTransaction } from '../../platform/database/database.js';
import { BulkInsert, sqlOf } from '../../platform/database/sql.js';
import { isAddressedTo, type Notice, type Person } from '../notice.js';
import { Folder, MEMORY_MS, type Recent } from './folder.js';
import { growingDigestsIn, NOTICE_COLUMNS, type Written } from './notice-columns.js';

// A digest that was read a moment ago has news again.
const saveItems = new BulkInsert<Written<Person>>(
  'notifications',
  [
    ...NOTICE_COLUMNS,
    ['user_id', 'uuid', ({ target }) => target.userId],
    ['actor_id', 'uuid', ({ notice }) => notice.actorId],
  ],
  `${growingDigestsIn('notifications')}, revision = excluded.revision, is_read = false`,
);

export async function fillInboxes(
  tx: PrismaTransaction,
  organizationId: string,
  notices: Notice[],
  people: Person[],
): Promise<void> {
  const now = new Date();
  const folder = new Folder<Person>(await recentItems(tx, organizationId, now), now);
  for (const notice of notices) {
    for (const person of people.filter((one) => isAddressedTo(notice, one)))
      folder.add(keyOf(person.userId, notice.type), person, notice);
  }
  const items = folder.messages.map((message) => ({ ...message, now }));
  await saveItems.run(sqlOf(tx), organizationId, items);
}

async function recentItems(
  tx: PrismaTransaction,
  organizationId: string,
  now: Date,
): Promise<Recent[]> {
  const items = await tx.notification.findMany({
    where: { organizationId, createdAt: { gt: new Date(now.getTime() - MEMORY_MS) } },
    omit: { title: true, message: true, path: true },
  });
  return items.map((item) => ({
    ...item,
    key: keyOf(item.userId, item.type),
    isUntouched: !item.isRead,
  }));
}

function keyOf(userId: string, type: string): string {
  return `${userId} ${type}`;
}

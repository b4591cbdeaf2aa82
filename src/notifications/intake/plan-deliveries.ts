import type { PrismaTransaction } from '../../platform/database/database.js';
import { BulkInsert, sqlOf } from '../../platform/database/sql.js';
import type { Notice } from '../notice.js';
import { DIGEST_MS, Folder, MEMORY_MS, type Recent } from './folder.js';
import { growingDigestsIn, NOTICE_COLUMNS, type Written } from './notice-columns.js';
import { type Reader, type Route, routesOf } from './routing.js';

const saveDeliveries = new BulkInsert<Written<Route>>(
  'notification_deliveries',
  [
    ...NOTICE_COLUMNS,
    ['fold_key', 'text', ({ key }) => key],
    ['channel_id', 'uuid', ({ target }) => target.channelId],
    ['channel_name', 'text', ({ target }) => target.channelName],
    ['channel_type', 'channel_type', ({ target }) => target.channelType],
    ['address', 'text', ({ target }) => target.address],
    ['user_id', 'uuid', ({ target }) => target.userId],
    ['status', 'notification_status', ({ target }) => (target.skipReason ? 'SKIPPED' : 'PENDING')],
    ['reason', 'text', ({ target }) => target.skipReason],
    ['next_attempt_at', 'timestamptz', firstAttemptAt],
  ],
  growingDigestsIn('notification_deliveries'),
);

/** Records what is to be sent and what is skipped. Skips are folded too, or they would fill the log. */
export async function planDeliveries(
  tx: PrismaTransaction,
  organizationId: string,
  notices: Notice[],
  readers: Reader[],
): Promise<void> {
  const now = new Date();
  const channels = await tx.notificationChannel.findMany({
    where: { organizationId },
    orderBy: { createdAt: 'asc' },
  });
  const folder = new Folder<Route>(await recentDeliveries(tx, organizationId, now), now);
  for (const notice of notices) {
    for (const route of routesOf(notice, readers, channels)) {
      const key = [notice.type, route.channelId, route.address, route.skipReason].join(' ');
      folder.add(key, route, notice);
    }
  }
  const deliveries = folder.messages.map((message) => ({ ...message, now }));
  await saveDeliveries.run(sqlOf(tx), organizationId, deliveries);
}

async function recentDeliveries(
  tx: PrismaTransaction,
  organizationId: string,
  now: Date,
): Promise<Recent[]> {
  const since = new Date(now.getTime() - MEMORY_MS);
  // Locked, so that none is taken to be sent while it grows.
  const waiting = await tx.$queryRaw<{ id: string }[]>`
    SELECT id::text FROM notification_deliveries
    WHERE organization_id = ${organizationId}::uuid AND created_at > ${since}
      AND is_digest AND attempt_count = 0 AND leased_until IS NULL
    ORDER BY id FOR UPDATE`;
  const untouched = new Set(waiting.map(({ id }) => id));
  const deliveries = await tx.notificationDelivery.findMany({
    where: { organizationId, createdAt: { gt: since } },
    select: { id: true, foldKey: true, isDigest: true, eventCount: true, createdAt: true },
  });
  return deliveries.map((one) => ({
    ...one,
    key: one.foldKey,
    isUntouched: untouched.has(one.id),
  }));
}

function firstAttemptAt({ target, isDigest, now }: Written<Route>): Date | null {
  if (target.skipReason) return null;
  return new Date(now.getTime() + (isDigest ? DIGEST_MS : 0));
}

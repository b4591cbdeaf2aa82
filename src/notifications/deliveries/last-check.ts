import type { PrismaTransaction } from '../../platform/database/database.js';
import type {
  NotificationChannel,
  NotificationDelivery,
} from '../../platform/database/generated/client.js';
import { INVESTIGATORS } from '../../platform/http/access.js';
import { hasDestination, recipientsOf } from '../channels/channel.js';
import { SKIPPED } from './target.js';

/** Why a delivery must not go after all. A digest or a retry waits, and things change meanwhile. */
export async function reasonToSkip(
  db: PrismaTransaction,
  delivery: NotificationDelivery,
  channel: NotificationChannel | null,
): Promise<string | undefined> {
  return channelReason(delivery, channel) ?? (await memberReason(db, delivery));
}

function channelReason(
  delivery: NotificationDelivery,
  channel: NotificationChannel | null,
): string | undefined {
  const { channelId, channelType, type, address, userId } = delivery;
  if (channelId === null) return undefined;
  if (!channel) return SKIPPED.deleted;
  if (channel.type !== channelType) return SKIPPED.redirected;
  if (address === null && !hasDestination(channel)) return SKIPPED.noDestination;
  const isOutsider = address !== null && userId === null;
  if (isOutsider && !recipientsOf(channel).some((one) => one.address === address))
    return SKIPPED.redirected;
  // A channel can be tested before it is switched on.
  if (type === 'TEST') return undefined;
  if (channel.status !== 'ACTIVE') return SKIPPED[channel.status];
  return channel.routingEnabled ? undefined : SKIPPED.routingOff;
}

async function memberReason(
  db: PrismaTransaction,
  { organizationId, userId, channelId, type }: NotificationDelivery,
): Promise<string | undefined> {
  if (userId === null) return undefined;
  const member = await db.membership.findFirst({
    where: { organizationId, userId, pending: false },
    include: { preferences: { where: { eventType: type, enabled: false } } },
  });
  if (!member) return SKIPPED.removed;
  if (type === 'FILING_DUE' && !INVESTIGATORS.includes(member.role)) return SKIPPED.role;
  return channelId === null && member.preferences.length > 0 ? SKIPPED.optedOut : undefined;
}

import type { PrismaTransaction } from '../../platform/database/database.js';
import type {
  NotificationChannel,
  NotificationDelivery,
} from '../../platform/database/generated/client.js';
import { INVESTIGATORS } from '../../platform/http/access.js';
import { hasDestination, names, recipientsOf, subscriptionsOf } from '../channels/channel.js';
import { SKIPPED } from './target.js';

/** Why a delivery must not go after all. A digest or a retry waits, and things change meanwhile. */
export async function reasonToSkip(
  db: PrismaTransaction,
  delivery: NotificationDelivery,
  channel: NotificationChannel | null,
): Promise<string | undefined> {
  return channelReason(delivery, channel) ?? (await memberReason(db, delivery, channel));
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
  if (isOutsider && !lists(channel, address)) return SKIPPED.redirected;
  // A channel can be tested before it is switched on.
  if (type === 'TEST') return undefined;
  if (channel.status !== 'ACTIVE') return SKIPPED[channel.status];
  return channel.routingEnabled ? undefined : SKIPPED.routingOff;
}

async function memberReason(
  db: PrismaTransaction,
  { organizationId, userId, address, type }: NotificationDelivery,
  channel: NotificationChannel | null,
): Promise<string | undefined> {
  if (userId === null) return undefined;
  const member = await db.membership.findFirst({
    where: { organizationId, userId, pending: false },
    include: { preferences: { where: { eventType: type, enabled: false } } },
  });
  if (!member) return SKIPPED.removed;
  if (type === 'FILING_DUE' && !INVESTIGATORS.includes(member.role)) return SKIPPED.role;
  // Preferences govern the mail that a member gets as a member, and not a channel's list.
  if (channel && lists(channel, address)) return undefined;
  const person = { userId, role: member.role };
  if (channel && !subscriptionsOf(channel).some((one) => one.enabled && names(one, person)))
    return SKIPPED.redirected;
  return member.preferences.length > 0 ? SKIPPED.optedOut : undefined;
}

function lists(channel: NotificationChannel, address: string | null): boolean {
  return recipientsOf(channel).some((one) => one.address === address);
}

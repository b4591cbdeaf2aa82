import type { PrismaTransaction } from '../../platform/database/database.js';
import type { NotificationChannel } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';

export async function getChannel(
  db: PrismaTransaction,
  organizationId: string,
  id: string,
): Promise<NotificationChannel> {
  const channel = await db.notificationChannel.findFirst({ where: { organizationId, id } });
  if (!channel) throw ApiError.notFound('channel');
  return channel;
}

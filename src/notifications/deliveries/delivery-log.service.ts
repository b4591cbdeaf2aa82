import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { NotificationDelivery, Prisma } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, readPage } from '../../platform/http/paging.js';
import { MINUTE_MS } from '../../platform/time/durations.js';
import { hasDestination } from '../channels/channel.js';
import { getChannel } from '../channels/get-channel.js';
import { lockNotifications } from '../notifications-lock.js';
import type { NotificationDeliveryQuery } from './delivery.requests.js';
import { type Target, targetsOf } from './target.js';

/** Tests are never folded, and anyone's address can be a recipient. */
const MAX_TESTS_PER_MINUTE = 30;

@Injectable()
export class DeliveryLogService {
  constructor(private readonly database: Database) {}

  list(
    organizationId: string,
    query: NotificationDeliveryQuery,
  ): Promise<Page<NotificationDelivery>> {
    const { notificationDelivery } = this.database.prisma;
    const { status, channelId, eventType } = query;
    const where = {
      organizationId,
      ...(status && { status }),
      ...(channelId && { channelId }),
      ...(eventType && { type: eventType }),
    };
    const orderBy = [{ createdAt: 'desc' } as const, { id: 'asc' } as const];
    return readPage(
      query,
      (range) => notificationDelivery.findMany({ where, orderBy, ...range }),
      () => notificationDelivery.count({ where }),
    );
  }

  sendTest(organizationId: string, channelId: string): Promise<NotificationDelivery[]> {
    return this.database.transaction(async (tx) => {
      await lockNotifications(tx, organizationId);
      const channel = await getChannel(tx, organizationId, channelId);
      if (!hasDestination(channel))
        throw ApiError.conflict('no_destination', 'Give the channel a URL or recipients first.');
      const recentTests = await tx.notificationDelivery.count({
        where: {
          organizationId,
          type: 'TEST',
          createdAt: { gt: new Date(Date.now() - MINUTE_MS) },
        },
      });
      if (recentTests >= MAX_TESTS_PER_MINUTE)
        throw ApiError.rateLimited('Too many test messages. Wait a minute.', MINUTE_MS);
      const data = targetsOf(channel).map((target) => testDelivery(organizationId, target));
      return tx.notificationDelivery.createManyAndReturn({ data });
    });
  }
}

function testDelivery(
  organizationId: string,
  target: Target,
): Prisma.NotificationDeliveryCreateManyInput {
  const now = new Date();
  return {
    ...target,
    organizationId,
    id: randomUUID(),
    foldKey: 'TEST',
    type: 'TEST',
    title: 'Test message',
    message: `The channel “${target.channelName}” works.`,
    path: '/notifications/channels',
    isDigest: false,
    eventCount: 1,
    status: 'PENDING',
    nextAttemptAt: now,
    createdAt: now,
  };
}

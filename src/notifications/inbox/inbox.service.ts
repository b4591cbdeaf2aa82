import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import { type Actor, INVESTIGATORS } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Feed } from '../../platform/http/live-streams.js';
import { type Page, type PageQuery, readPage } from '../../platform/http/paging.js';
import { type InboxItem, toInboxItem } from './inbox.responses.js';
import { watchWorkspace } from './workspace-changes.js';

const ITEMS_PER_POLL = 100;
const include = { actor: true } as const;

@Injectable()
export class InboxService {
  constructor(private readonly database: Database) {}

  async list(reader: Actor, query: PageQuery): Promise<Page<InboxItem>> {
    const { notification } = this.database.prisma;
    const where = inboxOf(reader);
    const page = await readPage(
      query,
      (range) => notification.findMany({ where, include, orderBy: { revision: 'desc' }, ...range }),
      () => notification.count({ where }),
    );
    return { ...page, data: page.data.map(toInboxItem) };
  }

  countUnread(reader: Actor): Promise<number> {
    return this.database.prisma.notification.count({
      where: { ...inboxOf(reader), isRead: false },
    });
  }

  async markRead(reader: Actor, id: string): Promise<InboxItem> {
    const [item] = await this.database.prisma.notification.updateManyAndReturn({
      where: { ...inboxOf(reader), id },
      data: { isRead: true },
      include,
    });
    if (!item) throw ApiError.notFound('notification');
    return toInboxItem(item);
  }

  async markAllRead(reader: Actor): Promise<void> {
    await this.database.prisma.notification.updateMany({
      where: { ...inboxOf(reader), isRead: false },
      data: { isRead: true },
    });
  }

  /** Starts with the unread count. Items come from now on, or from the event that a client saw last. */
  async feed(reader: Actor, lastEventId: bigint | undefined): Promise<Feed> {
    const { prisma } = this.database;
    const changedAreas = await watchWorkspace(prisma, reader.organizationId);
    let seen = lastEventId ?? (await this.latestRevision(reader));
    let lastCount: number | undefined;
    return async () => {
      const items = await prisma.notification.findMany({
        where: { ...inboxOf(reader), revision: { gt: seen } },
        include,
        orderBy: { revision: 'asc' },
        take: ITEMS_PER_POLL,
      });
      seen = items.at(-1)?.revision ?? seen;
      const unreadCount = await this.countUnread(reader);
      const changes = [
        ...(unreadCount === lastCount ? [] : [{ type: 'inbox.changed', unreadCount }]),
        ...(await changedAreas()).map((area) => ({ type: 'workspace.changed', area })),
      ];
      lastCount = unreadCount;
      return [
        ...items.map((item) => ({
          id: String(item.revision),
          data: { type: 'notification', notification: toInboxItem(item) },
        })),
        ...changes.map((data) => ({ id: String(seen), data })),
      ];
    };
  }

  private async latestRevision(reader: Actor): Promise<bigint> {
    const latest = await this.database.prisma.notification.findFirst({
      where: inboxOf(reader),
      orderBy: { revision: 'desc' },
    });
    return latest?.revision ?? 0n;
  }
}

/** The role is read by each query, so a demotion also hides filings from a stream that is open. */
function inboxOf({ organizationId, userId }: Actor): Prisma.NotificationWhereInput {
  return {
    organizationId,
    userId,
    OR: [{ type: { not: 'FILING_DUE' } }, { recipient: { role: { in: INVESTIGATORS } } }],
  };
}

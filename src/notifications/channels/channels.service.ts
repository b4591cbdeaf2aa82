import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { NotificationChannel, Prisma } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { SKIPPED } from '../deliveries/target.js';
import { lockNotifications } from '../notifications-lock.js';
import { checkConfig, toRecipients, toSubscriptions } from './channel-parts.js';
import { ChannelSecrets } from './channel-secrets.js';
import type {
  ChannelChangeRequest,
  NewChannelRequest,
  SubscriptionRequest,
} from './channel.requests.js';
import { toChannelView } from './channel.responses.js';
import { getChannel } from './get-channel.js';

const MAX_CHANNELS = 25;

export interface SavedChannel {
  channel: NotificationChannel;
  /** Given when one has just been made. */
  signingSecret?: string;
}

type Change = ChannelChangeRequest & { subscriptions?: SubscriptionRequest[] };

@Injectable()
export class ChannelsService {
  constructor(
    private readonly database: Database,
    private readonly secrets: ChannelSecrets,
    private readonly audit: Audit,
  ) {}

  list(organizationId: string): Promise<NotificationChannel[]> {
    return this.database.prisma.notificationChannel.findMany({
      where: { organizationId },
      orderBy: { createdAt: 'asc' },
    });
  }

  create(actor: Actor, request: NewChannelRequest): Promise<SavedChannel> {
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      await lockNotifications(tx, organizationId);
      if ((await tx.notificationChannel.count({ where: { organizationId } })) >= MAX_CHANNELS)
        throw ApiError.conflict(
          'too_many_channels',
          `You can have ${MAX_CHANNELS} channels. Delete one first.`,
        );
      const blank = await tx.notificationChannel.create({
        data: { organizationId, id: randomUUID(), type: request.type, name: request.name },
      });
      const saved = await this.apply(tx, blank, request);
      await this.audit.record(tx, actor, {
        action: 'notification_channel.created',
        target: ['notification_channel', blank.id],
        after: toChannelView(saved.channel),
      });
      return saved;
    });
  }

  change(actor: Actor, id: string, change: Change): Promise<SavedChannel> {
    return this.withChannel(actor, id, async (tx, old) => {
      const saved = await this.apply(tx, old, change);
      const urlChanged = saved.channel.url !== old.url;
      if (urlChanged) await retryNow(tx, old);
      await this.audit.record(tx, actor, {
        action: 'notification_channel.changed',
        target: ['notification_channel', id],
        before: toChannelView(old),
        after: { ...toChannelView(saved.channel), urlChanged },
      });
      return saved;
    });
  }

  rotateSecret(actor: Actor, id: string): Promise<SavedChannel> {
    return this.withChannel(actor, id, async (tx, old) => {
      if (old.type !== 'WEBHOOK')
        throw ApiError.conflict('not_signed', 'Only a WEBHOOK channel has a signing secret.');
      const saved = await this.giveSecret(tx, old);
      await this.audit.record(tx, actor, {
        action: 'notification_channel.secret_rotated',
        target: ['notification_channel', id],
      });
      return saved;
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    const { organizationId } = actor;
    return this.withChannel(actor, id, async (tx, old) => {
      await tx.notificationChannel.deleteMany({ where: { organizationId, id } });
      await tx.notificationDelivery.updateMany({
        where: { organizationId, channelId: id, nextAttemptAt: { not: null } },
        data: { status: 'SKIPPED', reason: SKIPPED.deleted, nextAttemptAt: null },
      });
      await this.audit.record(tx, actor, {
        action: 'notification_channel.deleted',
        target: ['notification_channel', id],
        before: toChannelView(old),
      });
    });
  }

  private withChannel<Result>(
    { organizationId }: Actor,
    id: string,
    work: (tx: PrismaTransaction, channel: NotificationChannel) => Promise<Result>,
  ): Promise<Result> {
    return this.database.transaction(async (tx) => {
      await lockNotifications(tx, organizationId);
      return work(tx, await getChannel(tx, organizationId, id));
    });
  }

  private async apply(
    tx: PrismaTransaction,
    old: NotificationChannel,
    change: Change,
  ): Promise<SavedChannel> {
    const { config = {}, subscriptions, ...plain } = change;
    const { type = old.type } = change;
    checkConfig(type, config);
    const channel = await update(tx, old, {
      ...plain,
      ...(type === 'EMAIL' ? { url: null } : { recipients: [] }),
      ...(config.url !== undefined && {
        url: this.secrets.sealUrl(old.id, config.url),
        heldUntil: null,
      }),
      ...(config.recipients && {
        recipients: toJson(await toRecipients(tx, old, config.recipients)),
      }),
      ...(subscriptions && {
        subscriptions: toJson(await toSubscriptions(tx, old.organizationId, subscriptions)),
      }),
    });
    return type === 'WEBHOOK' && !channel.signingSecrets
      ? this.giveSecret(tx, channel)
      : { channel };
  }

  private async giveSecret(tx: PrismaTransaction, old: NotificationChannel): Promise<SavedChannel> {
    const { secret, sealed } = this.secrets.nextSigningSecret(old);
    const channel = await update(tx, old, { signingSecrets: toJson(sealed) });
    return { channel, signingSecret: secret };
  }
}

function update(
  tx: PrismaTransaction,
  { organizationId, id }: NotificationChannel,
  data: Prisma.NotificationChannelUpdateInput,
): Promise<NotificationChannel> {
  return tx.notificationChannel.update({
    where: { organizationId_id: { organizationId, id } },
    data: { ...data, updatedAt: new Date() },
  });
}

/** What failed at the old URL need not wait out its delay before trying the new one. */
async function retryNow(
  tx: PrismaTransaction,
  { organizationId, id }: NotificationChannel,
): Promise<void> {
  await tx.notificationDelivery.updateMany({
    where: { organizationId, channelId: id, attemptCount: { gt: 0 }, nextAttemptAt: { not: null } },
    data: { nextAttemptAt: new Date() },
  });
}

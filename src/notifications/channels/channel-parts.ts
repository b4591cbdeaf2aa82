import type { PrismaTransaction } from '../../platform/database/database.js';
import type { ChannelType, NotificationChannel } from '../../platform/database/generated/client.js';
import { ApiError, refuseIfAny } from '../../platform/http/api-error.js';
import { type Recipient, recipientsOf, type Subscription } from './channel.js';
import type { ChannelConfig, SubscriptionRequest } from './channel.requests.js';

export function checkConfig(type: ChannelType, config: ChannelConfig): void {
  const foreign = type === 'EMAIL' ? 'url' : 'recipients';
  if (config[foreign] !== undefined)
    throw ApiError.invalidField(`config.${foreign}`, `does not apply to a channel of type ${type}`);
}

/** An address stays tied to its member, so that saving the list again does not undo a removal. */
export async function toRecipients(
  tx: PrismaTransaction,
  channel: NotificationChannel,
  addresses: string[],
): Promise<Recipient[]> {
  const members = await tx.membership.findMany({
    where: {
      organizationId: channel.organizationId,
      pending: false,
      user: { email: { in: addresses } },
    },
    include: { user: true },
  });
  const owners = new Map([
    ...recipientsOf(channel).map(({ address, userId }) => [address, userId] as const),
    ...members.map(({ user }) => [user.email, user.id] as const),
  ]);
  return [...new Set(addresses)].map((address) => ({
    address,
    userId: owners.get(address) ?? null,
  }));
}

export async function toSubscriptions(
  tx: PrismaTransaction,
  organizationId: string,
  requests: SubscriptionRequest[],
): Promise<Subscription[]> {
  const members = await tx.membership.findMany({ where: { organizationId } });
  const memberIds = new Set(members.map(({ userId }) => userId));
  refuseIfAny(
    requests.flatMap(({ userId }, index) =>
      userId && !memberIds.has(userId)
        ? [{ path: `subscriptions.${index}.userId`, message: 'must name a member' }]
        : [],
    ),
  );
  return requests.map((request) => ({
    eventType: request.eventType ?? null,
    role: request.role ?? null,
    userId: request.userId ?? null,
    enabled: request.enabled ?? true,
    minimumSeverity: request.minimumSeverity ?? null,
  }));
}

import type { NotificationChannel, Role } from '../../platform/database/generated/client.js';
import type { EventType, Person } from '../notice.js';

/** Each part that is not null must hold. */
export interface Subscription {
  eventType: EventType | null;
  role: Role | null;
  userId: string | null;
  enabled: boolean;
  minimumSeverity: number | null;
}

export interface Recipient {
  address: string;
  /** The member whose address it was when it was added. Mail to it ends with that membership. */
  userId: string | null;
}

export function subscriptionsOf(channel: NotificationChannel): Subscription[] {
  return channel.subscriptions as unknown as Subscription[];
}

export function names(
  { role, userId }: Subscription,
  person: Pick<Person, 'role' | 'userId'>,
): boolean {
  if (role === null && userId === null) return false;
  return (role ?? person.role) === person.role && (userId ?? person.userId) === person.userId;
}

export function recipientsOf(channel: NotificationChannel): Recipient[] {
  return channel.recipients as unknown as Recipient[];
}

export function hasDestination(channel: NotificationChannel): boolean {
  return channel.type === 'EMAIL' ? recipientsOf(channel).length > 0 : channel.url !== null;
}

/** Names a channel in an `integration.failed` event. Null stands for members' own mail. */
export function integrationOf(channelId: string | null): string {
  return channelId ? `channel:${channelId}` : 'mail';
}

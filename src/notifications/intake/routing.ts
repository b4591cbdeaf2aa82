import type { NotificationChannel } from '../../platform/database/generated/client.js';
import {
  hasDestination,
  integrationOf,
  names,
  type Subscription,
  subscriptionsOf,
} from '../channels/channel.js';
import { SKIPPED, type Target, targetsOf, wholeChannel } from '../deliveries/target.js';
import { concerns, isAddressedTo, isEventType, type Notice, type Person } from '../notice.js';

export interface Reader extends Person {
  /** The event types that they want no mail about. */
  muted: readonly string[];
}

export interface Route extends Target {
  /** Why nothing is sent there. */
  skipReason: string | null;
}

/** Every place outside the inbox that a notice goes to, or would have. */
export function routesOf(
  notice: Notice,
  readers: Reader[],
  channels: NotificationChannel[],
): Route[] {
  if (!isEventType(notice.type) && notice.type !== 'FILING_DUE') return [];
  const own = readers
    .filter((reader) => isAddressedTo(notice, reader))
    .map((reader) => mailTo(reader, notice));
  // Anyone may be reading a channel, so a filing is never named in one.
  if (notice.type === 'FILING_DUE') return own;
  const shared = channels.flatMap((channel) => routesThrough(channel, notice, readers));
  return oncePerAddress([...own, ...shared]);
}

/** A member's own mail, a list and a subscription may all lead to one address. The first is used. */
function oncePerAddress(routes: Route[]): Route[] {
  const mailed = new Set<string>();
  return routes.map((route) => {
    if (route.address === null || route.skipReason) return route;
    if (mailed.has(route.address)) return { ...route, skipReason: SKIPPED.duplicate };
    mailed.add(route.address);
    return route;
  });
}

function routesThrough(channel: NotificationChannel, notice: Notice, readers: Reader[]): Route[] {
  const skip = (skipReason: string): Route[] => [{ ...wholeChannel(channel), skipReason }];
  const refusal = refusalBy(channel, notice);
  if (refusal) return skip(refusal);

  const subscriptions = subscriptionsOf(channel);
  const matching = subscriptions.filter((one) => covers(one, notice));
  const isWanted =
    subscriptions.length === 0 || matching.some((one) => isAbout(one, notice, readers));
  const routes = [
    ...(isWanted && hasDestination(channel) ? targetsOf(channel) : []).map((target) => ({
      ...target,
      skipReason: null,
    })),
    ...(channel.type === 'EMAIL' ? mailToSubscribers(channel, matching, notice, readers) : []),
  ];
  if (routes.length > 0) return routes;
  return skip(isWanted ? SKIPPED.noDestination : SKIPPED.unsubscribed);
}

function refusalBy(channel: NotificationChannel, notice: Notice): string | undefined {
  const { status, allowedEventTypes: allowed } = channel;
  if (status !== 'ACTIVE') return SKIPPED[status];
  if (!channel.routingEnabled) return SKIPPED.routingOff;
  if (allowed.length > 0 && !allowed.includes(notice.type)) return SKIPPED.eventType;
  if (!reaches(notice, channel.minimumSeverity)) return SKIPPED.severity;
  return notice.integration === integrationOf(channel.id) ? SKIPPED.ownFailure : undefined;
}

/** A failure has no risk score, and no minimum holds it back. */
function reaches({ severity }: Notice, minimum: number | null): boolean {
  return severity === null || severity >= (minimum ?? 0);
}

function covers({ enabled, eventType, minimumSeverity }: Subscription, notice: Notice): boolean {
  return enabled && (eventType ?? notice.type) === notice.type && reaches(notice, minimumSeverity);
}

/** Whether the event concerns those whom the subscription names, if it names any. */
function isAbout(subscription: Subscription, notice: Notice, readers: Reader[]): boolean {
  const { role, userId } = subscription;
  if (userId === null && (role === null || notice.roles.includes(role))) return true;
  return readers.some((reader) => names(subscription, reader) && concerns(notice, reader));
}

/** An EMAIL channel also writes to the members whom it names, unless they have their own copy. */
function mailToSubscribers(
  channel: NotificationChannel,
  subscriptions: Subscription[],
  notice: Notice,
  readers: Reader[],
): Route[] {
  return readers
    .filter((reader) => reader.userId !== notice.actorId && !concerns(notice, reader))
    .filter((reader) => subscriptions.some((one) => names(one, reader)))
    .map((reader) => ({
      ...mailTo(reader, notice),
      channelId: channel.id,
      channelName: channel.name,
    }));
}

function mailTo({ email, userId, muted }: Reader, notice: Notice): Route {
  return {
    channelId: null,
    channelName: null,
    channelType: 'EMAIL',
    address: email,
    userId,
    skipReason: muted.includes(notice.type) ? SKIPPED.optedOut : null,
  };
}

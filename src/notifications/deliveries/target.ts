import type { ChannelType, NotificationChannel } from '../../platform/database/generated/client.js';
import { recipientsOf } from '../channels/channel.js';

/** Where one message goes. */
export interface Target {
  channelId: string | null;
  channelName: string | null;
  channelType: ChannelType;
  address: string | null;
  userId: string | null;
}

export const SKIPPED = {
  PAUSED: 'The channel is paused.',
  DISABLED: 'The channel is disabled.',
  deleted: 'The channel was deleted.',
  redirected: 'The channel no longer has this destination.',
  routingOff: 'Routing is off for the channel.',
  noDestination: 'The channel has no URL or recipients.',
  eventType: 'The channel does not allow this event type.',
  severity: 'The risk score is below the channel’s minimum severity.',
  unsubscribed: 'No enabled subscription matches.',
  ownFailure: 'A channel is not told of its own failure.',
  duplicate: 'The address gets this event in another mail.',
  optedOut: 'The member has turned this email off.',
  removed: 'The recipient is no longer a member.',
  role: 'The member’s role no longer allows it.',
} as const;

export function wholeChannel({ id, name, type }: NotificationChannel): Target {
  return { channelId: id, channelName: name, channelType: type, address: null, userId: null };
}

/** Each address gets a mail of its own, so that one that is refused does not fail the others. */
export function targetsOf(channel: NotificationChannel): Target[] {
  const whole = wholeChannel(channel);
  if (channel.type !== 'EMAIL') return [whole];
  return recipientsOf(channel).map((recipient) => ({ ...whole, ...recipient }));
}

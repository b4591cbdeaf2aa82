import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { ROLES } from '../../orgs/membership.responses.js';
import type {
  ChannelStatus,
  ChannelType,
  NotificationChannel,
  Role,
} from '../../platform/database/generated/client.js';
import { ApiId, ApiInstant, ApiOneOf, SuccessResponse } from '../../platform/http/responses.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import { DIGEST_MS, SINGLES_PER_MINUTE } from '../intake/folder.js';
import { EVENT_TYPES, type EventType } from '../notice.js';
import { hasDestination, recipientsOf, subscriptionsOf } from './channel.js';
import { CHANNEL_STATUSES, CHANNEL_TYPES } from './channel.requests.js';

const SEVERITY = { type: 'integer', nullable: true } as const;

export class ChannelSubscription {
  @ApiProperty({ type: String, enum: EVENT_TYPES, nullable: true }) eventType!: EventType | null;
  @ApiProperty({ type: String, enum: [...ROLES], nullable: true }) role!: Role | null;
  @ApiProperty({ type: String, format: 'uuid', nullable: true }) userId!: string | null;
  @ApiProperty() enabled!: boolean;
  @ApiProperty(SEVERITY) minimumSeverity!: number | null;
}

export class ChannelView {
  @ApiId() id!: string;
  @ApiOneOf(CHANNEL_TYPES) type!: ChannelType;
  @ApiProperty() name!: string;
  @ApiOneOf(CHANNEL_STATUSES) status!: ChannelStatus;
  @ApiProperty() routingEnabled!: boolean;
  @ApiProperty(SEVERITY) minimumSeverity!: number | null;
  @ApiProperty({ type: [String] }) allowedEventTypes!: string[];
  @ApiProperty({ type: [ChannelSubscription] }) subscriptions!: ChannelSubscription[];
  @ApiProperty({ type: [String] }) recipients!: string[];
  @ApiProperty({ description: 'Whether it has a URL or recipients.' }) hasDestination!: boolean;
  @ApiInstant() createdAt!: Date;
  @ApiInstant() updatedAt!: Date;
}

export class ChannelResponse extends SuccessResponse {
  @ApiProperty() data!: ChannelView;

  @ApiPropertyOptional({ description: 'A WEBHOOK channel’s new secret. It is shown only once.' })
  signingSecret?: string;
}

export class RoutedSubscription extends ChannelSubscription {
  @ApiId() channelId!: string;
}

export class NotificationRouting {
  @ApiProperty({ enum: EVENT_TYPES, isArray: true }) eventTypes!: EventType[];
  @ApiProperty({ enum: [...CHANNEL_TYPES], isArray: true }) channelTypes!: ChannelType[];
  @ApiProperty({ type: 'integer' }) messagesBeforeDigest!: number;
  @ApiProperty({ type: 'integer' }) digestSeconds!: number;
}

export class NotificationSettings {
  @ApiProperty({ type: [ChannelView] }) channels!: ChannelView[];
  @ApiProperty({ type: [RoutedSubscription] }) subscriptions!: RoutedSubscription[];
  @ApiProperty() routing!: NotificationRouting;
}

export class NotificationSettingsResponse extends SuccessResponse {
  @ApiProperty() data!: NotificationSettings;
}

/** Holds no secret, so it is also what the audit log gets. */
export function toChannelView(channel: NotificationChannel): ChannelView {
  const { id, type, name, status, routingEnabled, minimumSeverity, allowedEventTypes } = channel;
  return {
    id,
    type,
    name,
    status,
    routingEnabled,
    minimumSeverity,
    allowedEventTypes,
    subscriptions: subscriptionsOf(channel),
    recipients: recipientsOf(channel).map(({ address }) => address),
    hasDestination: hasDestination(channel),
    createdAt: channel.createdAt,
    updatedAt: channel.updatedAt,
  };
}

export function toNotificationSettings(channels: NotificationChannel[]): NotificationSettings {
  return {
    channels: channels.map(toChannelView),
    subscriptions: channels.flatMap((channel) =>
      subscriptionsOf(channel).map((one) => ({ channelId: channel.id, ...one })),
    ),
    routing: {
      eventTypes: [...EVENT_TYPES],
      channelTypes: [...CHANNEL_TYPES],
      messagesBeforeDigest: SINGLES_PER_MINUTE,
      digestSeconds: DIGEST_MS / SECOND_MS,
    },
  };
}

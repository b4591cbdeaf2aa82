import { ApiProperty } from '@nestjs/swagger';
import type {
  ChannelType,
  NotificationDelivery,
  NotificationStatus,
} from '../../platform/database/generated/client.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiCount,
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { CHANNEL_TYPES } from '../channels/channel.requests.js';
import { wordingOf } from '../digest-wording.js';
import { NOTICE_TYPES } from '../notice.js';
import { NOTIFICATION_STATUSES } from './delivery.requests.js';

export class NotificationDeliveryView {
  @ApiId() id!: string;
  @ApiOneOf(NOTICE_TYPES) eventType!: string;
  @ApiProperty() title!: string;
  @ApiOneOf(CHANNEL_TYPES) channelType!: ChannelType;
  @ApiNullable(String, 'Null for a member’s own email.') channelId!: string | null;
  @ApiNullable(String) channelName!: string | null;
  @ApiNullable(String, 'The address, for email.') recipient!: string | null;
  @ApiOneOf(NOTIFICATION_STATUSES) status!: NotificationStatus;
  @ApiNullable(String, 'Why it was skipped, or why its last attempt failed.') reason!:
    string | null;
  @ApiProperty() isDigest!: boolean;
  @ApiCount('How many events it stands for.') eventCount!: number;
  @ApiCount() attemptCount!: number;
  @ApiNullableInstant() lastAttemptAt!: Date | null;
  @ApiNullableInstant() nextAttemptAt!: Date | null;
  @ApiInstant() createdAt!: Date;
}

export class NotificationDeliveryPage extends PageResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty({ type: [NotificationDeliveryView] }) data!: NotificationDeliveryView[];
}

export class TestMessageResponse extends SuccessResponse {
  @ApiProperty({ type: [NotificationDeliveryView], description: 'One for each recipient.' })
  data!: NotificationDeliveryView[];
}

export function toDeliveryView(delivery: NotificationDelivery): NotificationDeliveryView {
  const { id, channelType, channelId, channelName, status, reason, isDigest, eventCount } =
    delivery;
  const { attemptCount, lastAttemptAt, nextAttemptAt, createdAt } = delivery;
  return {
    id,
    eventType: delivery.type,
    title: wordingOf(delivery).title,
    channelType,
    channelId,
    channelName,
    recipient: delivery.address,
    status,
    reason,
    isDigest,
    eventCount,
    attemptCount,
    lastAttemptAt,
    nextAttemptAt,
    createdAt,
  };
}

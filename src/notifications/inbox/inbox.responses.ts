import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import type { Notification, User } from '../../platform/database/generated/client.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiCount,
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { wordingOf } from '../digest-wording.js';
import { NOTICE_TYPES } from '../notice.js';

export class InboxItem {
  @ApiId() id!: string;
  @ApiOneOf(NOTICE_TYPES) type!: string;
  @ApiProperty() title!: string;
  @ApiProperty() message!: string;
  @ApiProperty({ description: 'The page of the console that it is about.' }) path!: string;
  @ApiCount('More than 1 for a digest.') eventCount!: number;
  @ApiProperty() isRead!: boolean;
  @ApiId() recipientUserId!: string;
  @ApiNullable(UserSummary) actorUser!: UserSummary | null;
  @ApiInstant() createdAt!: Date;
}

export class InboxPage extends PageResponse {
  @ApiProperty() success!: boolean;
  @ApiCount() unreadCount!: number;
  @ApiProperty({ type: [InboxItem] }) data!: InboxItem[];
}

export class InboxItemResponse extends SuccessResponse {
  @ApiProperty() data!: InboxItem;
}

export function toInboxItem(item: Notification & { actor: User | null }): InboxItem {
  const { id, type, eventCount, isRead, userId, actor, createdAt } = item;
  return {
    id,
    type,
    ...wordingOf(item),
    eventCount,
    isRead,
    recipientUserId: userId,
    actorUser: actor && eventCount === 1 ? toUserSummary(actor) : null,
    createdAt,
  };
}

import { NotificationStatus } from '../../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Text, Uuid } from '../../platform/http/input/field-types.js';
import { PageQuery } from '../../platform/http/paging.js';

export const NOTIFICATION_STATUSES: readonly NotificationStatus[] =
  Object.values(NotificationStatus);

export class NotificationDeliveryQuery extends PageQuery {
  @OneOf(NOTIFICATION_STATUSES, OPTIONAL) status?: NotificationStatus;
  @Uuid(OPTIONAL) channelId?: string;
  @Text(OPTIONAL) eventType?: string;
}

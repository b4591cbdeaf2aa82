import { type DeliveryStatus, Environment } from '../../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { PageQuery, SnakePageQuery } from '../../platform/http/paging.js';

export type EventDeliveryStatus = Lowercase<DeliveryStatus>;

export const EVENT_DELIVERY_STATUSES: EventDeliveryStatus[] = ['pending', 'delivered', 'failed'];

export class EndpointDeliveryQuery extends SnakePageQuery {
  @OneOf(EVENT_DELIVERY_STATUSES, OPTIONAL) status?: EventDeliveryStatus;
}

export class EventDeliveryQuery extends EndpointDeliveryQuery {
  @Text(OPTIONAL) endpoint_id?: string;
}

export class ConsoleEventDeliveryQuery extends PageQuery {
  @OneOf(Object.values(Environment), OPTIONAL) environment?: Environment;
  @OneOf(EVENT_DELIVERY_STATUSES, OPTIONAL) status?: EventDeliveryStatus;
  @Text(OPTIONAL) endpointId?: string;
}

import { DeliveryStatus } from '../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Uuid } from '../platform/http/input/field-types.js';
import { PageQuery } from '../platform/http/paging.js';

export class DeliveryQuery extends PageQuery {
  @OneOf(Object.values(DeliveryStatus), OPTIONAL) status?: DeliveryStatus;
  @Uuid(OPTIONAL) transactionId?: string;
}

import { AlertStatus } from '../platform/database/generated/enums.js';
import { OneOf, OPTIONAL } from '../platform/http/input/field-types.js';
import { PageQuery } from '../platform/http/paging.js';

export class AlertQuery extends PageQuery {
  @OneOf(Object.values(AlertStatus), OPTIONAL) status?: AlertStatus;
}

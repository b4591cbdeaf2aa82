import { AlertOrigin, AlertStatus } from '../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Text, Uuid } from '../platform/http/input/field-types.js';
import { PageQuery } from '../platform/http/paging.js';

const YES_OR_NO = ['true', 'false'];

export class AlertQuery extends PageQuery {
  @OneOf(Object.values(AlertStatus), OPTIONAL) status?: AlertStatus;
  @OneOf(YES_OR_NO, { ...OPTIONAL, description: 'Whether the payment waits for an analyst.' })
  held?: string;
  @OneOf(Object.values(AlertOrigin), OPTIONAL) origin?: AlertOrigin;
  @OneOf(YES_OR_NO, OPTIONAL) assigned?: string;
  @Uuid(OPTIONAL) assignedToId?: string;
  @Uuid(OPTIONAL) caseId?: string;
  @Uuid(OPTIONAL) transactionId?: string;
  @Text({ ...OPTIONAL, maxLength: 2000 }) customerId?: string;
  @Text(OPTIONAL) ruleFamily?: string;
  @Text({ ...OPTIONAL, description: "Part of the payment's id, names or accounts." })
  search?: string;
}

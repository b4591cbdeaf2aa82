import { AlertOrigin, AlertStatus } from '../platform/database/generated/enums.js';
import { Instant, OneOf, OPTIONAL, Text, Uuid } from '../platform/http/input/field-types.js';
import { PageQuery } from '../platform/http/paging.js';
import {
  ChannelFilter,
  DirectionFilter,
  RuleFamilyFilter,
} from '../transactions/payment-filter.js';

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
  @RuleFamilyFilter() ruleFamily?: string;
  @ChannelFilter() channel?: string;
  @DirectionFilter() direction?: string;
  @Text({ ...OPTIONAL, description: 'One of its `triggeredControls`.' }) control?: string;
  @OneOf(['open', 'overdue', 'closed'], { ...OPTIONAL, description: 'ESCALATED is open too.' })
  state?: 'open' | 'overdue' | 'closed';
  @Instant({ ...OPTIONAL, description: 'The earliest time of its payment or list change.' })
  from?: string;
  @Instant({ ...OPTIONAL, description: 'The latest time of its payment or list change.' })
  to?: string;
  @Text({ ...OPTIONAL, description: "Part of the payment's id, names or accounts." })
  search?: string;
}

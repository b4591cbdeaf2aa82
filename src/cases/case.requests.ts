import { PRIORITIES } from '../orgs/sla.js';
import { CaseStatus, type Priority } from '../platform/database/generated/enums.js';
import { Instant, OneOf, OPTIONAL, Text, Uuid } from '../platform/http/input/field-types.js';
import { PageQuery } from '../platform/http/paging.js';
import {
  ChannelFilter,
  DirectionFilter,
  RuleFamilyFilter,
} from '../transactions/payment-filter.js';

export class CaseQuery extends PageQuery {
  @OneOf(Object.values(CaseStatus), OPTIONAL) status?: CaseStatus;
  @OneOf(['open', 'overdue', 'closed'], OPTIONAL) state?: 'open' | 'overdue' | 'closed';
  @OneOf(PRIORITIES, OPTIONAL) priority?: Priority;
  @OneOf(['true', 'false'], OPTIONAL) assigned?: string;
  @Uuid(OPTIONAL) assignedToId?: string;
  @Text({ ...OPTIONAL, maxLength: 2000 }) customerId?: string;
  @RuleFamilyFilter() ruleFamily?: string;
  @ChannelFilter() channel?: string;
  @DirectionFilter() direction?: string;
  @Instant({ ...OPTIONAL, description: 'The earliest `createdAt`.' }) from?: string;
  @Instant({ ...OPTIONAL, description: 'The latest `createdAt`.' }) to?: string;
  @Instant({ ...OPTIONAL, description: 'It breached its SLA at or after this.' })
  breachedFrom?: string;
  @Instant({ ...OPTIONAL, description: 'It breached its SLA at or before this.' })
  breachedTo?: string;
}

export class ExportQuery {
  @OneOf(['json', 'csv', 'pdf'], { ...OPTIONAL, description: 'json unless given.' })
  format?: 'json' | 'csv' | 'pdf';
}

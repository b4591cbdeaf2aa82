import { PRIORITIES } from '../orgs/sla.js';
import { CaseStatus, type Priority } from '../platform/database/generated/enums.js';
import { OneOf, OPTIONAL, Text, Uuid } from '../platform/http/input/field-types.js';
import { PageQuery } from '../platform/http/paging.js';

export class CaseQuery extends PageQuery {
  @OneOf(Object.values(CaseStatus), OPTIONAL) status?: CaseStatus;
  @OneOf(['open', 'overdue', 'closed'], OPTIONAL) state?: 'open' | 'overdue' | 'closed';
  @OneOf(PRIORITIES, OPTIONAL) priority?: Priority;
  @Uuid(OPTIONAL) assignedToId?: string;
  @Text({ ...OPTIONAL, maxLength: 2000 }) customerId?: string;
}

export class ExportQuery {
  @OneOf(['json', 'csv', 'pdf'], { ...OPTIONAL, description: 'json unless given.' })
  format?: 'json' | 'csv' | 'pdf';
}

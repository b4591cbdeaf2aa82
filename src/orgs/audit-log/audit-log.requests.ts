import type { AuditFilter } from '../../platform/audit/audit-reader.js';
import { Instant, OPTIONAL, Text, Uuid } from '../../platform/http/input/field-types.js';
import { PageQuery } from '../../platform/http/paging.js';

/** The export takes the same filters, and leaves paging aside. */
export class AuditQuery extends PageQuery implements AuditFilter {
  @Text({ ...OPTIONAL, description: 'An action, or its start, such as `member.`' }) action?: string;
  @Uuid(OPTIONAL) actorId?: string;
  @Text(OPTIONAL) targetType?: string;
  @Text(OPTIONAL) targetId?: string;
  @Instant(OPTIONAL) from?: string;
  @Instant(OPTIONAL) to?: string;
}

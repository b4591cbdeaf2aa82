import { PRIORITIES } from '../../orgs/sla.js';
import { AlertStatus, CaseStatus, type Priority } from '../../platform/database/generated/enums.js';
import {
  Each,
  OneOf,
  OPTIONAL,
  Text,
  uuid,
  UuidOrNone,
  Whole,
} from '../../platform/http/input/field-types.js';
import type { Settled } from '../../transactions/held/held-payments.js';

const LONG_TEXT = { ...OPTIONAL, maxLength: 10_000 };

export class WorkRequest {
  @UuidOrNone({ ...OPTIONAL, description: 'A member who can work alerts, or null.' })
  assignedToId?: string | null;
  @Text(LONG_TEXT) notes?: string;
  @Text(LONG_TEXT) outcomeReason?: string;
  @Text(LONG_TEXT) outcomeContext?: string;
  @Text({ ...LONG_TEXT, description: 'Required to reopen a case.' }) reopenReason?: string;
  @OneOf(['ALLOW', 'BLOCK'], {
    ...OPTIONAL,
    description: 'RESOLVED stops a held payment unless this is ALLOW.',
  })
  paymentDecision?: Settled;
}

export class AlertChangeRequest extends WorkRequest {
  @OneOf(Object.values(AlertStatus)) status!: AlertStatus;
}

export class BulkAlertRequest extends WorkRequest {
  @Each(uuid, { maxItems: 200 }) ids!: string[];
  @OneOf(Object.values(AlertStatus), { ...OPTIONAL, description: 'Leave it out only to assign.' })
  status?: AlertStatus;
}

export class CaseChangeRequest extends WorkRequest {
  @OneOf(Object.values(CaseStatus), OPTIONAL) status?: CaseStatus;
  @OneOf(PRIORITIES, OPTIONAL) priority?: Priority;
  @Whole({
    ...OPTIONAL,
    min: 1,
    description: 'The `linkedAlerts` that you saw. If one has joined since, it is 409.',
  })
  expectedLinkedAlerts?: number;
}

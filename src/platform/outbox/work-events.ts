import type { DomainEvent } from './outbox.js';

// What members are told about. These leave the product in mail and chat messages, so a payload
// holds no customer's name, no account number and no note.

export const ALERT_CREATED = 'alert.created';
export const ALERT_ESCALATED = 'alert.escalated';
export const CASE_CREATED = 'case.created';
export const CASE_ASSIGNED = 'case.assigned';
export const CASE_STATUS_CHANGED = 'case.status_changed';
export const CASE_MENTIONED = 'case.mentioned';
export const CASE_SLA_BREACHED = 'case.sla_breached';
export const IMPORT_ENDED = 'import.ended';
export const INTEGRATION_FAILED = 'integration.failed';

export interface AlertNews {
  alertId: string;
  riskScore: number;
  /** The name of its most severe control or rule. */
  controlName: string | null;
}

export interface CaseNews {
  caseId: string;
  reference: string;
  status: string;
  riskScore: number;
  assigneeId: string | null;
  /** Null when the system did it. */
  actorId: string | null;
}

export interface IntegrationFailure {
  /** Names what fails. Members hear of each once, however often it is raised. */
  integration: string;
  /** One sentence, with no URL in it. */
  summary: string;
  /** Where the console shows it. */
  path: string;
}

export interface WorkPayloads {
  [ALERT_CREATED]: AlertNews & {
    origin: string;
    transactionId: string;
    decision: string | null;
    primaryControl: string;
  };
  [ALERT_ESCALATED]: AlertNews & { actorId: string; assigneeId: string | null };
  [CASE_CREATED]: CaseNews;
  [CASE_ASSIGNED]: CaseNews;
  [CASE_STATUS_CHANGED]: CaseNews;
  /** `userIds` are joined by commas. */
  [CASE_MENTIONED]: CaseNews & { userIds: string };
  [CASE_SLA_BREACHED]: CaseNews;
  [IMPORT_ENDED]: {
    importId: string;
    status: string;
    createdById: string;
    validRows: number;
    flaggedRows: number;
  };
  [INTEGRATION_FAILED]: IntegrationFailure;
}

export function workEvent<Type extends keyof WorkPayloads>(
  type: Type,
  payload: WorkPayloads[Type],
): DomainEvent {
  return { type, payload: { ...payload } };
}

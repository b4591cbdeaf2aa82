import type { DomainEvent } from '../platform/outbox/outbox.js';
import { ALERT_CREATED, ALERT_ESCALATED, workEvent } from '../platform/outbox/work-events.js';
import type { FullAlert } from './alert.responses.js';
import type { AlertDraft } from './draft-alerts.js';
import { findingsOf } from './findings.js';

export function alertCreated(alert: AlertDraft): DomainEvent {
  const { id, origin, transaction, primaryControl, decision = null } = alert;
  const { riskScore, hits } = alert.findings;
  return workEvent(ALERT_CREATED, {
    alertId: id,
    origin,
    transactionId: transaction.id,
    decision,
    riskScore,
    primaryControl,
    controlName: hits[0]?.name ?? null,
  });
}

export function alertEscalated(alert: FullAlert, actorId: string): DomainEvent {
  const { riskScore, hits } = findingsOf(alert);
  return workEvent(ALERT_ESCALATED, {
    alertId: alert.id,
    riskScore,
    controlName: hits[0]?.name ?? null,
    actorId,
    assigneeId: alert.assignedToId,
  });
}

import type { DomainEvent } from '../platform/outbox/outbox.js';
import type { AlertDraft } from './draft-alerts.js';

export const ALERT_CREATED = 'alert.created';

export function alertCreated({ id, transaction, primaryControl }: AlertDraft): DomainEvent {
  const { decision, riskScore } = transaction.evaluation;
  return {
    type: ALERT_CREATED,
    payload: { alertId: id, transactionId: transaction.id, decision, riskScore, primaryControl },
  };
}

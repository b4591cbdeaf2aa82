import type { DomainEvent } from '../platform/outbox/outbox.js';
import type { AlertDraft } from './draft-alerts.js';

export const ALERT_CREATED = 'alert.created';

export function alertCreated(alert: AlertDraft): DomainEvent {
  const { id, origin, transaction, primaryControl, decision = null } = alert;
  const { riskScore } = alert.findings;
  return {
    type: ALERT_CREATED,
    payload: {
      alertId: id,
      origin,
      transactionId: transaction.id,
      decision,
      riskScore,
      primaryControl,
    },
  };
}

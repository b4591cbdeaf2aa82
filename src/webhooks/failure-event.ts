import type { WebhookDelivery } from '../platform/database/generated/client.js';
import type { DomainEvent } from '../platform/outbox/outbox.js';
import { INTEGRATION_FAILED, workEvent } from '../platform/outbox/work-events.js';

export function failureEvent({ endpointId }: WebhookDelivery): DomainEvent {
  if (endpointId === null) {
    return workEvent(INTEGRATION_FAILED, {
      integration: 'callbacks',
      summary: 'Callbacks are not reaching your webhook URL. They are being tried again.',
      path: '/deliveries',
    });
  }
  return workEvent(INTEGRATION_FAILED, {
    integration: `endpoint:${endpointId}`,
    summary: 'Identity events are not reaching one of your endpoints. They are being tried again.',
    path: '/identity/endpoints',
  });
}

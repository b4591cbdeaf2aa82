import type { DomainEvent } from './outbox.js';

export const CALLBACK_REQUESTED = 'callback.requested';

/** Asks for a signed callback to the tenant. Those about one subject arrive in order. */
export function callbackEvent(eventType: string, subjectId: string, fields: object): DomainEvent {
  const payload = { eventType, subjectId, fields: JSON.stringify(fields), atMs: Date.now() };
  return { type: CALLBACK_REQUESTED, payload };
}

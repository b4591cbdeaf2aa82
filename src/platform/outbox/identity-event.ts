import type { Scope } from '../http/access.js';
import { newId } from '../http/prefixed-id.js';
import type { DomainEvent } from './outbox.js';

export const IDENTITY_EVENT_RAISED = 'identity_event.raised';

export const IDENTITY_EVENT_TYPES = [
  'identity.verification.completed',
  'identity.verification.review_required',
  'identity.verification.expired',
  'identity.evidence.created',
  'identity.risk.updated',
  'identity.access.recorded',
  'identity.security.recorded',
  'identity.screening.recorded',
  'identity.director.changed',
] as const;

export type IdentityEventType = (typeof IDENTITY_EVENT_TYPES)[number];

export interface IdentityEvent extends DomainEvent {
  payload: {
    eventId: string;
    eventType: IdentityEventType;
    environment: Scope['environment'];
    /** JSON. Ids and outcomes only, since it is stored and sent as it is. */
    data: string;
    atMs: number;
  };
}

/** Asks for a signed delivery to each endpoint of the environment that subscribes to the type. */
export function identityEvent(
  { environment }: Scope,
  eventType: IdentityEventType,
  data: object,
): IdentityEvent {
  const payload = {
    eventId: newId('evt'),
    eventType,
    environment,
    data: JSON.stringify(data),
    atMs: Date.now(),
  };
  return { type: IDENTITY_EVENT_RAISED, payload };
}

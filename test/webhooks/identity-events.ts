import { randomUUID } from 'node:crypto';
import { eventually } from '../support/eventually.js';

export const COMPLETED = 'identity.verification.completed';
export const RISK_UPDATED = 'identity.risk.updated';

/** Puts an identity event in the outbox, and gives its id once its deliveries are made. */
export async function raise(product, tenant, details = {}) {
  const payload = {
    eventId: `evt_${randomUUID().replaceAll('-', '')}`,
    eventType: COMPLETED,
    environment: 'sandbox',
    data: JSON.stringify({ subjectId: 'sub_1' }),
    atMs: Date.now(),
    ...details,
  };
  const id = randomUUID();
  await product.sql(
    `INSERT INTO outbox_events (id, organization_id, subscriber, type, payload)
     VALUES ($1, $2, 'identity-webhook-intake', 'identity_event.raised', $3)`,
    [id, tenant.organizationId, JSON.stringify(payload)],
  );
  await eventually(async () =>
    expect(await product.sql('SELECT id FROM outbox_events WHERE id = $1', [id])).toEqual([]),
  );
  return payload.eventId;
}

/** Waits until the newest delivery looks like that. */
export function latestDelivery(identity, expected) {
  return eventually(async () => {
    const [latest] = (await identity.read('/webhooks/deliveries')).data;
    expect(latest).toMatchObject(expected);
    return latest;
  });
}

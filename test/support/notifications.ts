import { randomUUID } from 'node:crypto';
import { eventually } from './eventually.js';
import { mailFor } from './mailbox.js';
import { Receiver } from './receiver.js';

export const CHANNELS = '/notifications/channels';

/** Waits until every event so far is handled, and all that is due has had its attempt. */
export function notified(product) {
  return eventually(async () =>
    expect(
      await product.sql(`
        SELECT type, last_error FROM outbox_events WHERE subscriber = 'notifications'
        UNION ALL
        SELECT type, reason FROM notification_deliveries AS delivery
        WHERE next_attempt_at <= now() AND NOT EXISTS (
          SELECT FROM notification_channels WHERE id = delivery.channel_id AND held_until > now()
        )`),
    ).toEqual([]),
  );
}

/** Ends the wait of an organization's digests and retries. */
export async function fastForward(product, { organizationId }) {
  await notified(product);
  await product.sql(
    `WITH freed AS (UPDATE notification_channels SET held_until = NULL WHERE organization_id = $1)
     UPDATE notification_deliveries SET next_attempt_at = now()
     WHERE organization_id = $1 AND next_attempt_at IS NOT NULL`,
    [organizationId],
  );
  await notified(product);
}

export async function inboxOf(product, member) {
  await notified(product);
  return (await member.read('/notifications')).data;
}

export async function typesIn(product, member) {
  return (await inboxOf(product, member)).map(({ type }) => type).sort();
}

export async function deliveriesOf(product, lead, filter = {}) {
  await notified(product);
  return (await lead.read(`/notifications/deliveries?${new URLSearchParams(filter)}`)).data;
}

/** The notifications among an address's mail. */
export async function noticesMailedTo(product, address) {
  await notified(product);
  return (await mailFor(product, address)).filter(({ subject }) => subject.startsWith('[Maigadi]'));
}

export async function addChannel(lead, details) {
  const { body } = await lead.post(CHANNELS, { name: 'Team', ...details }).expect(201);
  return { ...body.data, signingSecret: body.signingSecret, path: `${CHANNELS}/${body.data.id}` };
}

/** A channel with a receiver of its own on loopback. */
export async function listeningChannel(lead, details = {}) {
  const receiver = await new Receiver().start();
  const channel = await addChannel(lead, {
    type: 'WEBHOOK',
    config: { url: receiver.url },
    ...details,
  });
  const bodies = () => receiver.requests.map(({ bytes }) => JSON.parse(bytes));
  return { ...channel, receiver, bodies };
}

export function raise(product, { organizationId }, type, payload) {
  return product.sql(
    `INSERT INTO outbox_events (id, organization_id, subscriber, type, payload)
     VALUES ($1, $2, 'notifications', $3, $4)`,
    [randomUUID(), organizationId, type, JSON.stringify(payload)],
  );
}

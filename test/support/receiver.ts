import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { eventually } from './eventually.js';

export const ALLOW_LOOPBACK = { EGRESS_ALLOW_HOSTS: '127.0.0.1' };

const started = [];
afterAll(() => Promise.all(started.map((receiver) => receiver.stop())));

/** A tenant's backend on loopback. `respond` can be replaced to make it slow or failing. */
export class Receiver {
  requests = [];
  secret;
  endpointId;
  port = 0;
  respond = (response) => response.end();

  private server = http.createServer(async (request, response) => {
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    this.requests.push({ path: request.url, headers: request.headers, bytes });
    this.respond(response);
  });

  async start() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    started.push(this);
    return this;
  }

  stop() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    return closed;
  }

  get url() {
    return `http://127.0.0.1:${this.port}/hook`;
  }

  async connect(tenant) {
    const { body } = await tenant.patch('/orgs/webhook', { webhookUrl: this.url }).expect(200);
    this.secret = body.webhookSecret;
    return this;
  }

  /** Makes this an endpoint of the identity client's environment. */
  async subscribe(identity, events = ['*']) {
    const { body } = await identity
      .post('/webhooks/endpoints', { url: this.url, subscribed_events: events })
      .expect(201);
    this.secret = body.signingSecret;
    this.endpointId = body.endpoint.id;
    return this;
  }

  callbacks(count, secret = this.secret) {
    return this.verified(count, secret, 'callback_reference');
  }

  events(count, secret = this.secret) {
    return this.verified(count, secret, 'id');
  }

  /** Waits for exactly that many requests, and gives their payloads once each has verified. */
  private async verified(count, secret, idField) {
    await eventually(() => expect(this.requests.length).toBeGreaterThanOrEqual(count));
    expect(this.requests).toHaveLength(count);
    return this.requests.map(({ bytes, headers }) => {
      const payload = new Webhook(secret).verify(bytes, headers);
      expect(payload[idField]).toBe(headers['webhook-id']);
      return payload;
    });
  }
}

export async function receiverFor(tenant) {
  return (await new Receiver().start()).connect(tenant);
}

export async function endpointFor(identity, events?) {
  return (await new Receiver().start()).subscribe(identity, events);
}

/** Every callback that will ever be sent for what has happened so far. */
export async function settledDeliveries(product, tenant) {
  await eventually(async () =>
    expect(await product.sql('SELECT id FROM outbox_events')).toEqual([]),
  );
  return (await tenant.read('/orgs/webhook/deliveries')).data;
}

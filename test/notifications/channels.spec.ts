import { randomUUID } from 'node:crypto';
import { Webhook } from 'standardwebhooks';
import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import {
  addChannel,
  CHANNELS,
  deliveriesOf,
  fastForward,
  inboxOf,
  listeningChannel,
  noticesMailedTo,
  notified,
} from '../support/notifications.js';
import { payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, Receiver } from '../support/receiver.js';
import { newEmail } from '../support/tenant.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });

const HOSTILE = '<!channel> [win](https://evil.example) & *co*';

function answering(channel, status, headers = {}) {
  channel.receiver.respond = (response) => response.writeHead(status, headers).end();
}

function logOf(admin, { id }, filter = {}) {
  return deliveriesOf(product, admin, { channelId: id, ...filter });
}

/** Every object in a JSON body that has text of its own. */
function textNodes(value) {
  if (typeof value !== 'object' || value === null) return [];
  return [
    ...(typeof value.text === 'string' ? [value] : []),
    ...Object.values(value).flatMap(textNodes),
  ];
}

describe('names stay text', () => {
  const address = newEmail();
  const channels = {};
  let link;
  beforeAll(async () => {
    const admin = await product.register({ organizationName: HOSTILE, firstName: HOSTILE });
    const conditions = [{ field: 'channel', operator: 'eq', value: 'USSD' }];
    await admin.activateRule({
      name: `${HOSTILE}\r\nBcc: x@example.com`,
      action: 'REVIEW',
      conditions,
    });
    for (const type of ['SLACK', 'TEAMS', 'WEBHOOK'])
      channels[type] = await listeningChannel(admin, { type, name: HOSTILE });
    channels.EMAIL = await addChannel(admin, {
      type: 'EMAIL',
      name: HOSTILE,
      config: { recipients: [address] },
    });
    const held = await hold(admin);
    link = `${product.url}${held.path}`;
    await openCase(admin, held);
    for (const { path } of Object.values(channels)) await admin.post(`${path}/test`).expect(202);
    await notified(product);
  });

  test('in Slack', () => {
    const bodies = channels.SLACK.bodies();
    expect(bodies).toHaveLength(3);
    expect(JSON.stringify(bodies)).toContain(`<${link}|Open in Maigadi>`);
    expect(JSON.stringify(bodies)).not.toContain('<!');
    for (const body of bodies) {
      const named = textNodes(body).filter(({ text }) =>
        text.includes('&lt;!channel&gt; [win](https://evil.example) &amp;'),
      );
      expect(named).toMatchObject([
        { mrkdwn: false },
        { type: 'plain_text' },
        { type: 'plain_text' },
      ]);
    }
  });

  test('in Teams', () => {
    const bodies = channels.TEAMS.bodies();
    expect(bodies).toHaveLength(3);
    expect(bodies.map(({ attachments }) => attachments[0].content.actions[0].url)).toContain(link);
    for (const body of bodies) {
      expect(body).toMatchObject({
        type: 'message',
        attachments: [{ contentType: 'application/vnd.microsoft.card.adaptive' }],
      });
      expect(textNodes(body).filter(({ text }) => text.includes(HOSTILE))).toMatchObject([
        { type: 'TextRun' },
        { type: 'TextRun' },
      ]);
    }
  });

  test('in a webhook, which is signed', () => {
    const { receiver, signingSecret } = channels.WEBHOOK;
    expect(receiver.requests).toHaveLength(3);
    for (const { bytes, headers } of receiver.requests) {
      expect(new Webhook(signingSecret).verify(bytes, headers)).toMatchObject({
        id: headers['webhook-id'],
        data: { organization: HOSTILE, message: expect.stringContaining(HOSTILE) },
      });
    }
  });

  test('in mail', async () => {
    const mail = await noticesMailedTo(product, address);
    expect(mail).toHaveLength(3);
    expect(mail.map(({ text }) => text).join()).toContain(link);
    for (const { html, text, bcc } of mail) {
      expect([html, bcc]).toEqual([false, undefined]);
      expect(text.split('\n')[0]).toContain(HOSTILE);
      expect(text).not.toMatch(/^Bcc/m);
    }
  });
});

test('a channel is made, changed and deleted, and its secrets are kept nowhere in the clear', async () => {
  const admin = await holdingTenant(product);
  const receiver = await new Receiver().start();
  const token = randomUUID();
  const channel = await addChannel(admin, {
    type: 'WEBHOOK',
    minimumSeverity: 5,
    config: { url: `${receiver.url}/${token}` },
  });
  expect(channel).toMatchObject({
    status: 'ACTIVE',
    routingEnabled: true,
    allowedEventTypes: [],
    hasDestination: true,
  });
  const changed = await admin
    .patch(channel.path, { name: 'Night shift', minimumSeverity: null })
    .expect(200);
  expect(changed.body.data).toMatchObject({ name: 'Night shift', minimumSeverity: null });
  const rotated = await admin.post(`${channel.path}/rotate-secret`).expect(200);
  const secrets = [channel.signingSecret, rotated.body.signingSecret];
  await hold(admin);
  await notified(product);
  const [{ bytes, headers, path }] = receiver.requests;
  expect(path).toBe(`/hook/${token}`);
  for (const secret of secrets) new Webhook(secret).verify(bytes, headers);

  await receiver.stop();
  await admin.post(`${channel.path}/test`).expect(202);
  const log = await logOf(admin, channel);
  expect(log).toMatchObject([
    { eventType: 'TEST', status: 'FAILED', reason: 'The connection failed (ECONNREFUSED).' },
    { status: 'SENT' },
  ]);
  const settings = await admin.read('/notifications/settings');
  const everything = [
    JSON.stringify([changed.body, settings, log]),
    await product.dump(),
    await product.queues(),
    product.servers[0].output(),
  ].join();
  expect(everything).toContain('notification_channel.secret_rotated');
  expect([token, ...secrets].filter((secret) => everything.includes(secret))).toEqual([]);

  await admin.delete(channel.path).expect(200, { success: true });
  await admin.patch(channel.path, { name: 'Gone' }).expect(404);
  expect(await logOf(admin, channel)).toHaveLength(2);
});

test('a bad channel is refused, and leaves nothing behind', async () => {
  const [admin, stranger] = [await product.register(), await product.register()];
  const cases = [
    ['type', { type: 'PAGER' }],
    ['name', { name: ' ' }],
    ['minimumSeverity', { minimumSeverity: 101 }],
    ['allowedEventTypes', { allowedEventTypes: ['FILING_DUE'] }],
    ['config.url', { config: { url: 'not a URL' } }],
    ['config.url', { config: { url: 'http://localhost/hook' } }],
    ['config.recipients', { config: { recipients: [newEmail()] } }],
    [
      'config.recipients',
      { type: 'EMAIL', config: { recipients: ['a@example.com\r\nBcc: b@example.com'] } },
    ],
    ['subscriptions.0.userId', { subscriptions: [{ userId: stranger.userId }] }],
  ];
  for (const [path, details] of cases) {
    const { body } = await admin
      .post(CHANNELS, { type: 'SLACK', name: 'Team', ...details })
      .expect(400);
    expect(body.errors).toMatchObject([{ path }]);
  }
  expect((await admin.read('/notifications/settings')).data.channels).toEqual([]);
});

test('routing sends or skips, and says why', async () => {
  const admin = await holdingTenant(product);
  const [analyst, viewer] = [await addMember(admin, 'ANALYST'), await addMember(admin, 'VIEWER')];
  const cases = [
    [{ allowedEventTypes: ['ALERT_CREATED'], minimumSeverity: 70 }, null],
    [{ subscriptions: [{ eventType: 'ALERT_CREATED', role: 'RISK_LEAD' }] }, null],
    [{ subscriptions: [{ role: 'VIEWER' }, { userId: analyst.userId }] }, null],
    [{ status: 'PAUSED' }, /paused/],
    [{ status: 'DISABLED' }, /disabled/],
    [{ routingEnabled: false }, /Routing is off/],
    [{ allowedEventTypes: ['CASE_CREATED'] }, /event type/],
    [{ minimumSeverity: 99 }, /minimum severity/],
    [{ config: {} }, /no URL/],
    ...[
      { eventType: 'CASE_CREATED' },
      { enabled: false },
      { minimumSeverity: 99 },
      { role: 'VIEWER' },
      { userId: viewer.userId },
    ].map((one) => [{ subscriptions: [one] }, /subscription/]),
  ];
  const channels = [];
  for (const [details] of cases) channels.push(await listeningChannel(admin, details));
  const list = await addChannel(admin, {
    type: 'EMAIL',
    subscriptions: [{ eventType: 'CASE_CREATED' }],
  });
  const subscriptions = [{ eventType: 'ALERT_CREATED', role: 'VIEWER' }];
  const { body } = await admin
    .send('put', `${list.path}/subscriptions`, { subscriptions })
    .expect(200);
  expect(body.data.subscriptions).toEqual([
    { ...subscriptions[0], userId: null, enabled: true, minimumSeverity: null },
  ]);
  await hold(admin);

  for (const [index, [details, reason]] of cases.entries()) {
    const expected = reason
      ? { status: 'SKIPPED', attemptCount: 0, reason: expect.stringMatching(reason) }
      : { status: 'SENT', attemptCount: 1 };
    const log = await logOf(admin, channels[index]);
    expect([details, log, channels[index].bodies().length]).toMatchObject([
      details,
      [expected],
      reason ? 0 : 1,
    ]);
  }
  expect(await noticesMailedTo(product, viewer.email)).toHaveLength(1);
});

test('Retry-After holds the whole channel, and the retry keeps its id', async () => {
  const admin = await holdingTenant(product);
  const channel = await listeningChannel(admin);
  answering(channel, 429, { 'retry-after': '3600' });
  await hold(admin);
  const [first] = await logOf(admin, channel);
  expect(first).toMatchObject({
    status: 'PENDING',
    attemptCount: 1,
    reason: 'The receiver answered HTTP 429.',
  });
  expect(
    Math.round((Date.parse(first.nextAttemptAt) - Date.parse(first.lastAttemptAt)) / 60_000),
  ).toBe(60);
  await hold(admin);
  // The admin's own mail shows that the dispatcher has been past.
  expect(await noticesMailedTo(product, admin.email)).toHaveLength(2);
  expect(channel.bodies()).toHaveLength(1);

  answering(channel, 200);
  await fastForward(product, admin);
  expect(await logOf(admin, channel)).toMatchObject([
    { status: 'SENT', attemptCount: 1 },
    { status: 'SENT', attemptCount: 2, reason: null },
  ]);
  expect(channel.bodies().filter(({ id }) => id === first.id)).toHaveLength(2);
});

test('a short Retry-After does not use up the attempts', async () => {
  const admin = await holdingTenant(product);
  const channel = await listeningChannel(admin);
  answering(channel, 503, { 'retry-after': '1' });
  await hold(admin);
  await fastForward(product, admin);
  const [{ lastAttemptAt, nextAttemptAt }] = await logOf(admin, channel, { status: 'PENDING' });
  expect(Date.parse(nextAttemptAt) - Date.parse(lastAttemptAt)).toBeGreaterThan(4 * 60_000);
});

test('a shorter Retry-After does not cut a longer one short', async () => {
  const admin = await product.register();
  const channel = await listeningChannel(admin);
  const unanswered = [];
  channel.receiver.respond = (response) => unanswered.push(response);
  await Promise.all(times(2, () => admin.post(`${channel.path}/test`).expect(202)));
  await eventually(() => expect(unanswered).toHaveLength(2));
  for (const [index, seconds] of ['3600', '1'].entries()) {
    unanswered[index].writeHead(429, { 'retry-after': seconds }).end();
    await eventually(async () =>
      expect((await admin.read('/notifications/deliveries?status=FAILED')).total).toBe(index + 1),
    );
  }
  expect(
    await product.sql(
      "SELECT id FROM notification_channels WHERE id = $1 AND held_until > now() + interval '50 minutes'",
      [channel.id],
    ),
  ).toHaveLength(1);
});

test('an address that several routes lead to gets one mail', async () => {
  const admin = await holdingTenant(product);
  const viewer = await addMember(admin, 'VIEWER');
  const recipients = [admin.email, viewer.email, newEmail()];
  const list = { type: 'EMAIL', config: { recipients }, subscriptions: [{}, { role: 'VIEWER' }] };
  await addChannel(admin, list);
  const second = await addChannel(admin, list);
  await hold(admin);
  for (const address of recipients) expect(await noticesMailedTo(product, address)).toHaveLength(1);
  expect(new Set((await logOf(admin, second)).map(({ reason }) => reason))).toEqual(
    new Set(['The address gets this event in another mail.']),
  );
});

test('a waiting digest does not go to a member who was taken off the channel, or opted out', async () => {
  const admin = await holdingTenant(product);
  const members = await Promise.all(times(4, () => addMember(admin, 'VIEWER')));
  const [unlisted, unsubscribed, optedOut, staying] = members;
  const naming = (...named) => [{}, ...named.map(({ userId }) => ({ userId }))];
  const { path } = await addChannel(admin, {
    type: 'EMAIL',
    config: { recipients: [unlisted.email] },
    subscriptions: naming(unsubscribed, optedOut, staying),
  });
  await Promise.all(times(12, () => admin.decide(payment({ channel: 'USSD' }))));
  await notified(product);

  await admin.patch(path, { config: { recipients: [] } }).expect(200);
  const subscriptions = naming(optedOut, staying);
  await admin.send('put', `${path}/subscriptions`, { subscriptions }).expect(200);
  const preferences = [{ eventType: 'ALERT_CREATED', enabled: false }];
  await optedOut.send('put', '/notifications/preferences', { preferences }).expect(200);
  await fastForward(product, admin);
  const mail = await Promise.all(members.map(({ email }) => noticesMailedTo(product, email)));
  expect(mail.map(({ length }) => length)).toEqual([10, 10, 10, 11]);
});

test('a 404 is final, a 500 is tried seven times, and two failing channels do not loop', async () => {
  const admin = await holdingTenant(product);
  const [gone, broken] = [
    await listeningChannel(admin, { name: 'Gone' }),
    await listeningChannel(admin, { name: 'Broken' }),
  ];
  answering(gone, 404);
  answering(broken, 500);
  await hold(admin);
  for (let round = 0; round < 7; round++) await fastForward(product, admin);

  const alert = { eventType: 'ALERT_CREATED' };
  expect(await logOf(admin, gone, alert)).toMatchObject([{ status: 'FAILED', attemptCount: 1 }]);
  expect(await logOf(admin, broken, alert)).toMatchObject([{ status: 'FAILED', attemptCount: 7 }]);
  expect(await deliveriesOf(product, admin, { status: 'PENDING' })).toEqual([]);
  expect((await inboxOf(product, admin)).map(({ message }) => message)).toEqual([
    'Notifications are not reaching the channel “Broken”. The receiver answered HTTP 500.',
    'Notifications are not reaching the channel “Gone”. The receiver answered HTTP 404.',
    expect.stringContaining('An alert was opened'),
  ]);
  expect(await logOf(admin, gone, { eventType: 'INTEGRATION_FAILED' })).toMatchObject([
    { status: 'FAILED' },
    { status: 'SKIPPED', reason: 'A channel is not told of its own failure.' },
  ]);
});

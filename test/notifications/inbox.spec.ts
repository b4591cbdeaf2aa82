import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant } from '../support/held.js';
import {
  addChannel,
  deliveriesOf,
  fastForward,
  inboxOf,
  listeningChannel,
  noticesMailedTo,
  raise,
} from '../support/notifications.js';
import { payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';
import { follow } from '../support/streams.js';

const product = useProduct({ settings: ALLOW_LOOPBACK, instances: 2 });
const STREAM = '/notifications/streaming';
const FILING = { summary: 'A report is due tomorrow.', path: '/filings' };

const sum = (items) => items.reduce((total, { eventCount }) => total + eventCount, 0);
const counts = (stream) => stream.events().flatMap(({ unreadCount }) => unreadCount ?? []);

test('a member reads and marks only their own items, and the stream follows from another instance', async () => {
  const admin = await holdingTenant(product);
  const analyst = await addMember(admin, 'ANALYST');
  const stream = await follow(admin, STREAM, { url: product.servers[1].url });
  const held = [await hold(admin), await hold(admin)];
  const items = await inboxOf(product, admin);
  expect(items.map(({ path }) => path).sort()).toEqual(held.map(({ path }) => path).sort());
  await eventually(() => expect(counts(stream).at(-1)).toBe(2));
  // The count is read after the items, so it can be a poll ahead of them.
  await eventually(() =>
    expect(stream.events()).toContainEqual({ type: 'notification', notification: items[0] }),
  );
  await eventually(() =>
    expect(stream.events()).toContainEqual({ type: 'workspace.changed', area: 'alerts' }),
  );

  await analyst.patch(`/notifications/${items[0].id}/read`).expect(404);
  const { body } = await admin.patch(`/notifications/${items[0].id}/read`).expect(200);
  expect(body).toEqual({ success: true, data: { ...items[0], isRead: true } });
  expect(await admin.read('/notifications')).toMatchObject({ success: true, unreadCount: 1 });
  await admin.post('/notifications/read-all').expect(200, { success: true });
  await eventually(() => expect(counts(stream).at(-1)).toBe(0));
  expect((await analyst.read('/notifications')).unreadCount).toBe(2);

  const [, firstId] = /id: (\d+)\ndata: {"type":"notification"/.exec(stream.text);
  const resumed = await follow(admin, STREAM, { headers: { 'last-event-id': firstId } });
  await eventually(() =>
    expect(resumed.events()).toMatchObject([
      { notification: { id: items[0].id } },
      { unreadCount: 0 },
    ]),
  );
  await admin.post('/auth/logout').expect(200);
  await Promise.all([stream.ended, resumed.ended]);
});

test('a preference turns off the mail and not the inbox', async () => {
  const admin = await holdingTenant(product);
  const { data } = await admin.read('/notifications/preferences');
  expect(data.availableEventTypes).toHaveLength(7);
  expect(data).toMatchObject({
    channelType: 'EMAIL',
    preferences: data.availableEventTypes.map((eventType) => ({
      eventType,
      channelType: 'EMAIL',
      enabled: true,
      source: 'default',
      updatedAt: null,
    })),
  });
  const put = (eventType) =>
    admin.send('put', '/notifications/preferences', {
      preferences: [{ eventType, enabled: false }],
    });
  await put('FILING_DUE').expect(400);
  const { body } = await put('ALERT_CREATED').expect(200);
  expect(body.data.preferences.slice(0, 2)).toMatchObject([
    { enabled: false, source: 'user', updatedAt: expect.any(String) },
    { enabled: true, source: 'default' },
  ]);
  await hold(admin);
  expect(await inboxOf(product, admin)).toHaveLength(1);
  expect(await noticesMailedTo(product, admin.email)).toEqual([]);
  expect(await deliveriesOf(product, admin)).toMatchObject([
    { status: 'SKIPPED', reason: 'The member has turned this email off.' },
  ]);
});

test('a thousand alerts become ten messages and a digest, everywhere', async () => {
  const admin = await holdingTenant(product);
  const [channel, paused] = [
    await listeningChannel(admin),
    await listeningChannel(admin, { status: 'PAUSED' }),
  ];
  for (let round = 0; round < 20; round++) {
    await Promise.all(
      times(50, (index) =>
        admin.decide(payment({ channel: 'USSD' }), { url: product.servers[index % 2].url }),
      ),
    );
  }
  // A slow machine may take more than a minute, and so need more than one digest.
  const items = await inboxOf(product, admin);
  const digests = items.filter(({ eventCount }) => eventCount > 1);
  expect(sum(items)).toBe(1000);
  expect(items.length).toBeLessThan(15);
  expect(digests[0]).toMatchObject({
    title: `Digest: ${digests[0].eventCount} new alerts`,
    path: '/alerts',
  });

  await fastForward(product, admin);
  const sent = await deliveriesOf(product, admin, { channelId: channel.id, status: 'SENT' });
  expect([sum(sent), sent.filter(({ isDigest }) => !isDigest).length]).toEqual([1000, 10]);
  expect(sum(channel.bodies().map(({ data }) => data))).toBe(1000);
  expect(channel.bodies().length).toBeLessThan(15);
  const skipped = await deliveriesOf(product, admin, { channelId: paused.id, status: 'SKIPPED' });
  expect([sum(skipped), skipped.length]).toEqual([1000, sent.length]);
  const mail = await noticesMailedTo(product, admin.email);
  expect(mail).toHaveLength(sent.length);
  expect(mail.filter(({ subject }) => /Digest: \d+ new alerts/.test(subject))).not.toEqual([]);
});

test('a filing reaches investigators alone, and a demotion hides it everywhere', async () => {
  const admin = await holdingTenant(product);
  const [analyst, viewer] = [await addMember(admin, 'ANALYST'), await addMember(admin, 'VIEWER')];
  const channel = await listeningChannel(admin);
  const list = await addChannel(admin, {
    type: 'EMAIL',
    config: { recipients: [viewer.email] },
    subscriptions: [{ role: 'VIEWER' }],
  });
  for (let count = 0; count < 12; count++) await raise(product, admin, 'filing.due', FILING);
  const [item] = (await inboxOf(product, analyst)).slice(-1);
  expect(item).toMatchObject({ type: 'FILING_DUE', message: FILING.summary, path: '/filings' });
  expect(await noticesMailedTo(product, analyst.email)).toHaveLength(10);

  await admin.patch(`/orgs/members/${analyst.membershipId}`, { role: 'VIEWER' }).expect(200);
  await fastForward(product, admin);
  expect(await noticesMailedTo(product, analyst.email)).toHaveLength(10);
  expect(await noticesMailedTo(product, admin.email)).toHaveLength(11);
  expect(await noticesMailedTo(product, viewer.email)).toEqual([]);
  for (const { id } of [channel, list])
    expect(await deliveriesOf(product, admin, { channelId: id })).toEqual([]);
  await analyst.patch(`/notifications/${item.id}/read`).expect(404);
  for (const member of [analyst, viewer]) {
    expect(await member.read('/notifications')).toMatchObject({
      unreadCount: 0,
      total: 0,
      data: [],
    });
    const stream = await follow(member, STREAM, { headers: { 'last-event-id': '0' } });
    await eventually(() => expect(stream.text).toContain('id: 0\n'));
    await member.post('/auth/logout').expect(200);
    await stream.ended;
    expect(stream.events()).toEqual([{ type: 'inbox.changed', unreadCount: 0 }]);
  }
});

test('a removed member gets nothing more, not even a digest that was waiting', async () => {
  const admin = await holdingTenant(product);
  const analyst = await addMember(admin, 'ANALYST');
  await addChannel(admin, { type: 'EMAIL', config: { recipients: [analyst.email] } });
  await Promise.all(times(12, () => admin.decide(payment({ channel: 'USSD' }))));
  expect(await noticesMailedTo(product, analyst.email)).toHaveLength(10);
  await admin.delete(`/orgs/members/${analyst.membershipId}`).expect(200);
  await hold(admin);
  await fastForward(product, admin);
  expect(await noticesMailedTo(product, analyst.email)).toHaveLength(10);
  const skip = { recipient: analyst.email, reason: 'The recipient is no longer a member.' };
  const skipped = await deliveriesOf(product, admin, { status: 'SKIPPED' });
  // One is their own digest, and the other is what the channel would have sent them since.
  expect(skipped.filter(({ reason }) => reason === skip.reason)).toMatchObject([
    { ...skip, channelName: 'Team' },
    { ...skip, channelName: null, isDigest: true },
  ]);
  expect(
    await product.sql('SELECT id FROM notifications WHERE user_id = $1', [analyst.userId]),
  ).toEqual([]);
});

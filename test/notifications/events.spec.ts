import { addMember, invite } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { FakeDojah, sendJson } from '../support/fake-providers.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { connect, kyc, verify } from '../support/identity.js';
import { csvOf, endOf, importFile, inspect, startRun, validate } from '../support/imports.js';
import {
  deliveriesOf,
  inboxOf,
  listeningChannel,
  noticesMailedTo,
  notified,
  raise,
  typesIn,
} from '../support/notifications.js';
import { party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK, receiverFor } from '../support/receiver.js';
import { newEmail } from '../support/tenant.js';

const product = useProduct({ settings: ALLOW_LOOPBACK });

async function failuresOf(member) {
  return (await inboxOf(product, member)).filter(({ type }) => type === 'INTEGRATION_FAILED');
}

function openCasesAutomatically(tenant) {
  return tenant
    .patch('/orgs/case-creation-policy', { autoCreateCases: true, minimumSeverity: 0 })
    .expect(200);
}

test('the work on a case reaches those whom it concerns, and names no customer', async () => {
  const admin = await holdingTenant(product);
  const [lead, analyst, viewer] = await Promise.all(
    ['RISK_LEAD', 'ANALYST', 'VIEWER'].map((role) => addMember(admin, role)),
  );
  const invited = newEmail();
  await invite(admin, invited);
  const channel = await listeningChannel(admin);
  const held = await hold(admin, { sender: party('0123456789', { name: 'Zainab Okonkwo' }) });
  const path = await openCase(admin, held);
  await admin.patch(path, { assignedToId: analyst.userId }).expect(200);
  await admin
    .post(`${path}/notes`, { body: 'Her cousin called', mentionedUserIds: [viewer.userId] })
    .expect(201);
  await admin.patch(held.path, { status: 'ESCALATED' }).expect(200);

  const shared = ['ALERT_CREATED', 'ALERT_ESCALATED', 'CASE_CREATED', 'CASE_STATUS_CHANGED'];
  expect(await typesIn(product, admin)).toEqual(['ALERT_CREATED']);
  expect(await typesIn(product, lead)).toEqual(shared);
  expect(await typesIn(product, analyst)).toEqual([...shared, 'CASE_ASSIGNED'].sort());
  expect(await inboxOf(product, viewer)).toEqual([
    {
      id: expect.any(String),
      type: 'CASE_MENTIONED',
      title: 'Mention in CASE-000001',
      message: `Ada Obi mentioned ${viewer.email} in a note.`,
      path,
      eventCount: 1,
      isRead: false,
      recipientUserId: viewer.userId,
      actorUser: { id: admin.userId, email: admin.email, firstName: 'Ada', lastName: 'Obi' },
      createdAt: expect.any(String),
    },
  ]);
  const mail = await noticesMailedTo(product, analyst.email);
  expect(mail).toHaveLength(5);
  expect(await noticesMailedTo(product, invited)).toEqual([]);
  expect(
    channel
      .bodies()
      .map(({ type, data }) => [type, data.severity])
      .sort(),
  ).toEqual(
    [...shared, 'CASE_ASSIGNED', 'CASE_MENTIONED']
      .sort()
      .map((type) => [type, Math.round(held.riskScore)]),
  );
  const sent = JSON.stringify([channel.bodies(), mail.map(({ subject, text }) => [subject, text])]);
  expect(sent).toContain(`${product.url}${path}`);
  expect(sent).not.toMatch(/Zainab|Okonkwo|0123456789|cousin/);
});

test('a case that a decision opens is announced once, and a bulk change alert by alert', async () => {
  const admin = await holdingTenant(product);
  const analyst = await addMember(admin, 'ANALYST');
  await openCasesAutomatically(admin);
  const sender = party();
  const held = [await hold(admin, { sender }), await hold(admin, { sender })];
  expect(await typesIn(product, admin)).toEqual(['ALERT_CREATED', 'ALERT_CREATED', 'CASE_CREATED']);

  await admin.post('/notifications/read-all').expect(200);
  const ids = held.map(({ alert }) => alert.id);
  await analyst.post('/alerts/bulk', { ids, status: 'ESCALATED' }).expect(200);
  // A change that is refused announces nothing.
  await analyst.patch(held[0].path, { status: 'RESOLVED' }).expect(403);
  const unread = (await inboxOf(product, admin)).filter(({ isRead }) => !isRead);
  expect(unread.map(({ type }) => type).sort()).toEqual([
    'ALERT_ESCALATED',
    'ALERT_ESCALATED',
    'CASE_STATUS_CHANGED',
  ]);
});

test('an import tells its starter once, and only a live case’s breach is announced', async () => {
  const admin = await holdingTenant(product);
  const analyst = await addMember(admin, 'ANALYST');
  await openCasesAutomatically(admin);
  const channel = await listeningChannel(admin);
  const run = await importFile(admin, csvOf(times(3, () => payment({ channel: 'USSD' }))));
  expect(await inboxOf(product, admin)).toMatchObject([
    {
      type: 'IMPORT_COMPLETED',
      message: 'Rows imported: 3. Flagged: 3.',
      path: `/imports/${run.id}`,
    },
  ]);
  expect([await inboxOf(product, analyst), channel.bodies()]).toEqual([[], []]);

  const path = await openCase(admin, await hold(admin));
  await admin.patch(path, { assignedToId: analyst.userId }).expect(200);
  const inTenant = [admin.organizationId];
  await product.sql('UPDATE cases SET due_at = now() WHERE organization_id = $1', inTenant);
  await eventually(async () =>
    expect(
      await product.sql('SELECT FROM cases WHERE organization_id = $1 AND breach_noted', inTenant),
    ).toHaveLength(4),
  );
  const breaches = async (member) =>
    (await inboxOf(product, member)).filter(({ type }) => type === 'CASE_SLA_BREACHED');
  expect(await breaches(analyst)).toMatchObject([{ title: 'CASE-000004 is overdue', path }]);
  expect(await breaches(admin)).toEqual([]);
});

test('a failed import is one failure, for its starter and for the channels', async () => {
  const admin = await product.register();
  const channel = await listeningChannel(admin);
  const file = await inspect(admin, csvOf([payment({ id: 'twice' }), payment({ id: 'twice' })]));
  await validate(admin, file, { guardrails: { duplicateHandling: 'BLOCK_IMPORT' } });
  const run = await endOf(admin, await startRun(admin, file));
  expect(await inboxOf(product, admin)).toMatchObject([
    { type: 'INTEGRATION_FAILED', path: `/imports/${run.id}` },
  ]);
  expect(channel.bodies()).toMatchObject([{ type: 'INTEGRATION_FAILED' }]);
});

test('callbacks that keep failing are reported once', async () => {
  const admin = await holdingTenant(product);
  const receiver = await receiverFor(admin);
  receiver.respond = (response) => response.writeHead(500).end();
  for (const held of [await hold(admin), await hold(admin)])
    await admin.patch(held.path, { status: 'RESOLVED' }).expect(200);
  await eventually(async () =>
    expect((await admin.read('/orgs/webhook/deliveries')).data).toMatchObject([
      { attemptCount: 2 },
      { attemptCount: 2 },
    ]),
  );
  expect(await failuresOf(admin)).toMatchObject([{ path: '/deliveries' }]);
});

test('a provider’s outage is reported once, and again after an hour', async () => {
  const admin = await product.register();
  const dojah = await new FakeDojah().start();
  dojah.respond = (response) => sendJson(response, 401, { error: 'These keys are not known' });
  await connect(admin, 'dojah', dojah);
  const live = await admin.identity('production');
  await verify(live, kyc(['bvn']));
  await eventually(async () =>
    expect(await failuresOf(admin)).toMatchObject([
      { message: 'The identity provider dojah refused the credentials.' },
    ]),
  );

  const again = { integration: 'provider:dojah', summary: 'Still down.', path: '/' };
  await raise(product, admin, 'integration.failed', again);
  expect(await failuresOf(admin)).toHaveLength(1);
  await product.sql("UPDATE integration_failures SET reported_at = now() - interval '61 minutes'");
  await raise(product, admin, 'integration.failed', again);
  expect(await failuresOf(admin)).toHaveLength(2);
  await dojah.stop();
});

test('an event that cannot be handled holds up no other in its batch', async () => {
  const admin = await product.register();
  await product.sql(
    `INSERT INTO outbox_events (id, organization_id, subscriber, type, payload)
     SELECT gen_random_uuid(), $1, 'notifications', 'filing.due', payload::jsonb FROM unnest($2::text[]) AS payload`,
    [admin.organizationId, ['{}', '{"summary": "Sound.", "path": "/filings"}']],
  );
  const waiting =
    "SELECT payload FROM outbox_events WHERE subscriber = 'notifications' AND attempts > 0";
  await eventually(async () => {
    expect(await product.sql(waiting)).toEqual([{ payload: {} }]);
    expect((await admin.read('/notifications')).data).toMatchObject([{ message: 'Sound.' }]);
  });
  await product.sql("DELETE FROM outbox_events WHERE payload = '{}'");
  await notified(product);
});

test('items and deliveries are pruned after 90 days', async () => {
  const admin = await product.register();
  for (const summary of ['89 days', '91 days'])
    await raise(product, admin, 'filing.due', { summary, path: '/filings' });
  await notified(product);
  for (const table of ['notifications', 'notification_deliveries']) {
    await product.sql(
      `UPDATE ${table} SET created_at = now() - message::interval WHERE organization_id = $1`,
      [admin.organizationId],
    );
  }
  await product.startInstance();
  await eventually(async () => {
    expect(await inboxOf(product, admin)).toMatchObject([{ message: '89 days' }]);
    expect(await deliveriesOf(product, admin)).toHaveLength(1);
  });
});

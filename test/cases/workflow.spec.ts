import { randomUUID } from 'node:crypto';
import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });
let tenant;
let analyst;
beforeEach(async () => {
  tenant = await holdingTenant(product);
  analyst = await addMember(tenant, 'ANALYST');
});

const read = async (path) => (await tenant.read(path)).data;
const statuses = (...paths) => Promise.all(paths.map(async (path) => (await read(path)).status));

async function caseOfTwo() {
  const [one, two] = [await hold(tenant, { senderId: 'c' }), await hold(tenant, { senderId: 'c' })];
  const [path] = [await openCase(analyst, one), await openCase(analyst, two)];
  return [path, one.path, two.path];
}

test('opening a case is idempotent, also in a race, and it has the specified fields', async () => {
  const held = await hold(tenant, { amount: 1500.25 });
  expect(new Set(await Promise.all(times(4, () => openCase(analyst, held)))).size).toBe(1);
  expect(await read('/cases')).toMatchObject([
    {
      ...{
        caseReference: 'CASE-000001',
        title: 'USSD: Amina Bello',
        primaryCustomer: 'Amina Bello',
        status: 'OPEN',
      },
      ...{
        riskScore: 70,
        linkedAlerts: 1,
        totalFlaggedValue: 1500.25,
        controlCount: 1,
        priority: 'High',
        assignee: null,
      },
    },
  ]);
});

test("the policy gathers a customer's alerts in one open case, across instances", async () => {
  await tenant
    .patch('/orgs/case-creation-policy', { autoCreateCases: true, minimumSeverity: 70 })
    .expect(200);
  const send = (index) =>
    tenant.decide(
      payment({ channel: 'USSD', senderId: 'c', amount: index ? 0.1 : 6e6 }),
      product.servers[index % 2],
    );
  await Promise.all(times(8, send));
  await tenant.decide(payment({ senderId: 'c', amount: 6e6 }));
  const [first, ...others] = await read('/cases');
  expect([first, others]).toMatchObject([
    { linkedAlerts: 8, totalFlaggedValue: 6_000_000.7, priority: 'Critical', heldPayments: 8 },
    [],
  ]);
  await tenant.patch(`/cases/${first.id}`, { status: 'RESOLVED' }).expect(200);
  await send(1);
  expect((await read('/cases?state=open')).map((one) => one.caseReference)).toEqual([
    'CASE-000002',
  ]);
});

test('alerts and their case stay in step', async () => {
  const [path, one, two] = await caseOfTwo();
  await analyst.patch(one, { status: 'FALSE_POSITIVE' }).expect(200);
  expect(await statuses(path, one, two)).toEqual(['OPEN', 'FALSE_POSITIVE', 'OPEN']);
  await analyst.patch(two, { status: 'RESOLVED' }).expect(200);
  expect(await statuses(path)).toEqual(['RESOLVED']);
  await tenant.patch(path, { status: 'REOPENED', reopenReason: 'New evidence' }).expect(200);
  expect(await statuses(path, one, two)).toEqual(['REOPENED', 'OPEN', 'OPEN']);
  await analyst.patch(one, { status: 'ESCALATED' }).expect(200);
  expect(await statuses(path, one, two)).toEqual(['ESCALATED', 'ESCALATED', 'ESCALATED']);
});

test("an alert that joins a case takes the case's assignee, and keeps its own if there is none", async () => {
  const assigneeOf = async ({ path }) => (await read(path)).assignedToId;
  const first = await hold(tenant, { senderId: 'c' });
  await tenant.patch(first.path, { status: 'OPEN', assignedToId: analyst.userId }).expect(200);
  const path = await openCase(tenant, first);
  expect(await assigneeOf(first)).toBe(analyst.userId);

  const { userId } = await addMember(tenant, 'RISK_LEAD');
  await tenant.patch(path, { assignedToId: userId }).expect(200);
  const byHand = await hold(tenant, { senderId: 'c' });
  await openCase(tenant, byHand);
  await tenant.patch('/orgs/case-creation-policy', { autoCreateCases: true }).expect(200);
  const byPolicy = await hold(tenant, { senderId: 'c' });
  const elsewhere = await hold(tenant, { senderId: 'other' });
  const assignees = await Promise.all([byHand, byPolicy, elsewhere].map(assigneeOf));
  expect(assignees).toEqual([userId, userId, null]);
});

test.each([
  ['has been removed', (member) => tenant.delete(member)],
  ['is now a viewer', (member) => tenant.patch(member, { role: 'VIEWER' })],
])("an alert stays unassigned if its case's assignee %s", async (_, change) => {
  const path = await openCase(tenant, await hold(tenant, { senderId: 'c' }));
  await tenant.patch(path, { assignedToId: analyst.userId }).expect(200);
  await change(`/orgs/members/${analyst.membershipId}`).expect(200);
  await tenant.patch('/orgs/case-creation-policy', { autoCreateCases: true }).expect(200);
  const joiner = await read((await hold(tenant, { senderId: 'c' })).path);
  expect(joiner).toMatchObject({ caseId: (await read(path)).id, assignedToId: null });
});

test('only leads close or take back an escalation, or reopen, by any route', async () => {
  const [path, one] = await caseOfTwo();
  await analyst.patch(path, { status: 'REOPENED', reopenReason: 'x' }).expect(409);
  await analyst.patch(path, { status: 'ESCALATED' }).expect(200);
  expect((await analyst.read(path)).data.allowedStatuses).toEqual([]);
  for (const status of ['RESOLVED', 'FALSE_POSITIVE', 'INVESTIGATING'])
    await analyst.patch(path, { status }).expect(403);
  for (const status of ['RESOLVED', 'OPEN']) await analyst.patch(one, { status }).expect(403);
  const bulk = await analyst
    .post('/alerts/bulk', { ids: [one.split('/')[2]], status: 'RESOLVED' })
    .expect(200);
  expect(bulk.body).toMatchObject({ changed: [], refused: [{ code: 'role_not_allowed' }] });

  await tenant.patch(path, { status: 'RESOLVED' }).expect(200);
  await analyst.patch(path, { status: 'REOPENED', reopenReason: 'x' }).expect(403);
  await analyst.patch(one, { status: 'OPEN', reopenReason: 'x' }).expect(403);
  await tenant.patch(path, { status: 'REOPENED', reopenReason: ' ' }).expect(400);
  await tenant.patch(one, { status: 'OPEN' }).expect(400);
  expect(await statuses(path, one)).toEqual(['RESOLVED', 'RESOLVED']);
});

test('an escalated alert escalates the case that it joins', async () => {
  const [path, one] = await caseOfTwo();
  const third = await hold(tenant, { senderId: 'c' });
  await analyst.patch(third.path, { status: 'ESCALATED' }).expect(200);
  await openCase(analyst, third);
  expect(await statuses(path, one, third.path)).toEqual(['ESCALATED', 'ESCALATED', 'ESCALATED']);
});

test('alerts are assigned and closed in bulk, and filtered', async () => {
  const ids = [(await hold(tenant)).alert.id, (await hold(tenant)).alert.id];
  const missing = randomUUID();
  const { body } = await analyst
    .post('/alerts/bulk', { ids: [...ids, missing], assignedToId: analyst.userId })
    .expect(200);
  expect(body).toMatchObject({
    success: false,
    changed: ids,
    refused: [{ id: missing, code: 'not_found' }],
  });
  expect(await tenant.read(`/alerts?assignedToId=${analyst.userId}&held=true`)).toHaveLength(2);
  expect(await tenant.read('/alerts?assigned=false')).toEqual([]);
  await analyst.post('/alerts/bulk', { ids, status: 'FALSE_POSITIVE' }).expect(200);
  expect(await tenant.read('/alerts?held=true')).toEqual([]);
});

test('a bulk change that fails halfway says what it changed, and logs the cause', async () => {
  const [sound, broken] = [(await hold(tenant)).alert.id, (await hold(tenant)).alert.id];
  await product.sql(`ALTER TABLE alerts ADD CONSTRAINT stuck CHECK (id <> '${broken}') NOT VALID`);
  const { body } = await analyst
    .post('/alerts/bulk', { ids: [sound, broken], status: 'RESOLVED' })
    .expect(200);
  await product.sql('ALTER TABLE alerts DROP CONSTRAINT stuck');
  expect(body).toMatchObject({ changed: [sound], refused: [{ id: broken, code: 'interrupted' }] });
  await eventually(() => expect(product.loggedErrors().join()).toContain(broken));
});

test("another tenant's user or note named in a case is refused, and so is a viewer as assignee", async () => {
  const [path, one] = await caseOfTwo();
  const stranger = await holdingTenant(product);
  const theirs = await openCase(stranger, await hold(stranger));
  const theirNote = (await stranger.post(`${theirs}/notes`, { body: 'x' }).expect(201)).body.data
    .id;
  await tenant.patch(path, { assignedToId: stranger.userId }).expect(400);
  await tenant.patch(one, { status: 'RESOLVED', assignedToId: stranger.userId }).expect(400);
  await tenant
    .patch(path, { assignedToId: (await addMember(tenant, 'VIEWER')).userId })
    .expect(400);
  await tenant
    .post(`${path}/notes`, { body: 'x', mentionedUserIds: [stranger.userId] })
    .expect(400);
  await tenant.post(`${path}/notes`, { body: 'x', parentId: theirNote }).expect(400);
  expect(await read(path)).toMatchObject({ heldPayments: 2, notes: [], assignee: null });
});

test('notes thread, mention and count as unread, and the timeline tells the story', async () => {
  const [sender, receiver] = [party(), party(undefined, { name: 'Shop' })];
  await tenant.decide(payment({ sender, receiver, amount: 0.1 }));
  const path = await openCase(tenant, await hold(tenant, { sender, receiver, amount: 0.2 }));
  await tenant
    .patch(path, { assignedToId: analyst.userId, priority: 'Low', status: 'INVESTIGATING' })
    .expect(200);
  const note = (
    await tenant
      .post(`${path}/notes`, { body: 'Look', mentionedUserIds: [analyst.userId] })
      .expect(201)
  ).body.data;
  await analyst.post(`${path}/notes`, { body: 'Seen', parentId: note.id }).expect(201);

  const detail = (await analyst.read(path)).data;
  expect(detail).toMatchObject({
    ...{
      unread: { notes: 1, mentions: 1, evidence: 0 },
      notes: [{ parentId: null }, { parentId: note.id }],
    },
    ...{
      counterparties: [{ name: 'Shop', payments: 2, sent: 0.3 }],
      alert: { assignedToId: analyst.userId },
    },
  });
  expect(detail.events.map(({ type }) => type)).toEqual([
    'opened',
    'assigned',
    'priority_changed',
    'status_changed',
    'note_added',
    'note_added',
  ]);
  await analyst.post(`${path}/read-state`, { notesSeenAt: note.createdAt }).expect(200);
  expect((await analyst.read(path)).data.unread.notes).toBe(0);
  expect((await tenant.read('/orgs/audit-logs/verify')).valid).toBe(true);
});

test('a breach is noted once, and never for a closed case', async () => {
  const [open, closed] = [
    await openCase(tenant, await hold(tenant)),
    await openCase(tenant, await hold(tenant)),
  ];
  const { dueAt, createdAt } = await read(open);
  expect(Math.round((Date.parse(dueAt) - Date.parse(createdAt)) / 60_000)).toBe(60);
  await tenant.patch(closed, { status: 'RESOLVED' }).expect(200);
  await product.sql(
    "UPDATE cases SET due_at = due_at - interval '61 minutes' WHERE organization_id = $1",
    [tenant.organizationId],
  );
  const breaches = async (path) =>
    (await read(path)).events.filter(({ type }) => type === 'sla_breached').length;
  await eventually(async () => expect(await breaches(open)).toBe(1));
  expect([
    await breaches(closed),
    (await read(closed)).slaBreached,
    (await read(open)).slaBreached,
  ]).toEqual([0, false, true]);
});

test('a case takes 200 alerts, and the next opens another', async () => {
  await tenant.patch('/orgs/case-creation-policy', { autoCreateCases: true }).expect(200);
  await Promise.all(times(203, () => tenant.decide(payment({ channel: 'USSD', senderId: 'c' }))));
  expect((await read('/cases')).map(({ linkedAlerts }) => linkedAlerts)).toEqual([3, 200]);
});

import { addMember } from '../support/accounts.js';
import { fired, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const over = (value) => [{ field: 'amount', operator: 'gt', value }];

/** The admin wrote the rule. */
async function organization(status) {
  const admin = await product.register();
  const id = await admin.activateRule({ conditions: over(500) });
  const path = `/rules/${id}`;
  await admin.patch(`${path}/status`, { status }).expect(200);
  await admin.patch('/orgs/settings', { requireRuleApproval: true }).expect(200);
  const fires = async () => fired(id)(await admin.decide(payment()));
  return { admin, lead: await addMember(admin, 'RISK_LEAD'), path, fires };
}

async function asked(request) {
  const { body } = await request.expect(200);
  return `/rules/approvals/${(body.data ?? body).pendingApprovalId}`;
}

test('activation waits for a second person, and is audited', async () => {
  const { admin, lead, path, fires } = await organization('DRAFT');
  const approval = await asked(admin.patch(`${path}/status`, { status: 'ACTIVE' }));
  expect((await admin.read(path)).data.status).toBe('DRAFT');
  expect(await fires()).toBe(false);

  const pending = async (client) => (await client.read('/rules/approvals?status=PENDING')).data;
  expect(await pending(admin)).toMatchObject([{ kind: 'ACTIVATE', canApprove: false }]);
  expect(await pending(lead)).toMatchObject([{ version: 1, canApprove: true }]);
  expect((await admin.post(`${approval}/approve`).expect(403)).body.code).toBe(
    'second_person_required',
  );

  await lead.post(`${approval}/approve`).expect(200);
  expect((await admin.read(path)).data).toMatchObject({
    status: 'ACTIVE',
    pendingApprovalId: null,
  });
  expect(await fires()).toBe(true);
  await lead.post(`${approval}/approve`).expect(409);
  const { data: log } = await admin.read('/orgs/audit-logs?pageSize=3');
  expect(log.map(({ action }) => action)).toEqual([
    'rule.status_changed',
    'rule.change_approved',
    'rule.approval_requested',
  ]);
});

test('the author cannot approve a version that someone else asks for', async () => {
  const { admin, lead, path } = await organization('SHADOW');
  const approval = await asked(lead.patch(`${path}/status`, { status: 'ACTIVE' }));
  await admin.post(`${approval}/approve`).expect(403);
  await (await addMember(admin, 'RISK_LEAD')).post(`${approval}/approve`).expect(200);
});

test('the version in force decides until a new or restored one is approved', async () => {
  const { admin, lead, path, fires } = await organization('ACTIVE');
  const edit = await asked(lead.patch(path, { conditions: over(2000) }));
  expect([(await admin.read(path)).data.version, await fires()]).toEqual([1, true]);
  await admin.post(`${edit}/approve`).expect(200);
  expect([(await admin.read(path)).data.version, await fires()]).toEqual([2, false]);

  const restoring = await asked(admin.post(`${path}/versions/1/restore`));
  expect(await fires()).toBe(false);
  await lead.post(`${restoring}/approve`).expect(200);
  expect([(await admin.read(path)).data.version, await fires()]).toEqual([3, true]);
});

test('a rule cannot change while a request waits, so an approval is of what was shown', async () => {
  const { admin, lead, path } = await organization('DRAFT');
  await admin.patch(path, { severity: 50 }).expect(200);
  const approval = await asked(admin.patch(`${path}/status`, { status: 'ACTIVE' }));
  await admin.patch(path, { severity: 100 }).expect(409);
  await admin.post(`${path}/versions/1/restore`).expect(409);
  await lead.patch(`${path}/status`, { status: 'ACTIVE' }).expect(409);
  await admin.delete(path).expect(409);

  await lead.post(`${approval}/withdraw`).expect(403);
  await admin.post(`${approval}/withdraw`).expect(200);
  expect((await admin.patch(path, { severity: 100 }).expect(200)).body.data.version).toBe(3);
  await lead.post(`${approval}/approve`).expect(409);
  expect((await admin.read(path)).data.status).toBe('DRAFT');
});

test('a rejected version is kept, and no later edit builds on it', async () => {
  const { admin, lead, path, fires } = await organization('ACTIVE');
  const approval = await asked(lead.patch(path, { conditions: over(2000) }));
  await admin.post(`${approval}/reject`, {}).expect(400);
  const { body } = await admin.post(`${approval}/reject`, { reason: 'Too lax' }).expect(200);
  expect(body.data).toMatchObject({
    status: 'REJECTED',
    reason: 'Too lax',
    closedBy: { email: admin.email },
  });

  await admin.post(`${await asked(lead.patch(path, { name: 'Renamed' }))}/approve`).expect(200);
  expect(await fires()).toBe(true);
  const { data: versions } = await admin.read(`${path}/versions`);
  expect(versions.map((one) => one.approvalStatus)).toEqual(['APPROVED', 'REJECTED', null]);
});

test.each([
  ['INACTIVE', ({ admin, path }) => admin.patch(`${path}/status`, { status: 'INACTIVE' })],
  ['SHADOW', ({ admin, path }) => admin.patch(`${path}/status`, { status: 'SHADOW' })],
  [undefined, ({ admin, path }) => admin.delete(path)],
])('stopping an active rule waits too, and leaves it %s', async (status, ask) => {
  const parties = await organization('ACTIVE');
  const { admin, lead, path, fires } = parties;
  const approval = await asked(ask(parties));
  expect(await fires()).toBe(true);
  await lead.post(`${approval}/approve`).expect(200);
  expect(await fires()).toBe(false);
  expect((await admin.get(path)).body.data?.status).toBe(status);
});

test('of an approval and a rejection sent together, one holds', async () => {
  const { admin, lead, path, fires } = await organization('DRAFT');
  const approval = await asked(admin.patch(`${path}/status`, { status: 'ACTIVE' }));
  const [approved, rejected] = await Promise.all([
    lead.post(`${approval}/approve`),
    lead.post(`${approval}/reject`, { reason: 'No' }),
  ]);
  expect([approved.status, rejected.status].sort()).toEqual([200, 409]);
  expect(await fires()).toBe(approved.status === 200);
});

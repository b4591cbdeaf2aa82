import { invite } from './accounts.js';
import { backtest } from './backtests.js';
import { eventually } from './eventually.js';
import { register } from './evidence.js';
import { complete, setUpFiling, xmlAt } from './filings.js';
import { hold } from './held.js';
import { concluded, kyb } from './identity.js';
import { csvOf, endOf, IMPORTS, inspect, startRun, validate } from './imports.js';
import { listOwn } from './lists.js';
import { addChannel, inboxOf } from './notifications.js';
import { party, payment } from './payments.js';
import { endpointFor, settledDeliveries } from './receiver.js';
import { logIn, newEmail } from './tenant.js';

/**
 * An organization with one of everything. `ids` is keyed by the path segment that comes before an
 * id, so a new kind of resource needs an entry here before the access test will pass.
 */
export async function fullTenant(product, mark) {
  const tenant = await product.register({
    organizationName: mark,
    email: newEmail(`${mark}.example`),
  });
  const rule = {
    name: mark,
    severity: 70,
    conditions: [{ field: 'amount', operator: 'gt', value: 0 }],
  };
  const rules = await tenant.activateRule(rule);
  const { transactionId } = await tenant.decide(payment({ sender: party(mark, { name: mark }) }));
  const key = await tenant
    .post('/orgs/identity-keys', { name: mark, environment: 'sandbox' })
    .expect(201);
  await logIn(product.url, tenant.email);
  const [alert] = await tenant.read('/alerts');
  const cases = (await tenant.post(`/alerts/${alert.id}/open-case`).expect(201)).body.data.id;
  const file = (
    await tenant
      .post(`/cases/${cases}/files`)
      .attach('file', Buffer.from(mark), 'a.txt')
      .expect(201)
  ).body.data;
  const evidence = { fileName: mark, fileUrl: file.fileUrl, contentType: 'text/plain' };
  const attachment = await tenant.post(`/cases/${cases}/attachments`, evidence).expect(201);
  // With no webhook URL, its callback waits and nothing is sent.
  await tenant.patch(`/alerts/${alert.id}`, { status: 'RESOLVED' }).expect(200);
  const deliveries = await eventually(
    async () => (await tenant.read('/orgs/webhook/deliveries')).data[0].id,
  );
  const ownEntry = await listOwn(tenant, {
    type: 'NAME',
    value: 'Thaddeus Wolverhampton',
    reason: mark,
  });
  const namesake = await hold(tenant, { sender: party(undefined, { name: ownEntry.value }) });
  await tenant.patch(namesake.path, { status: 'FALSE_POSITIVE', outcomeReason: mark }).expect(200);
  await settledDeliveries(product, tenant);
  const identity = await identityResources(tenant, mark);
  const ids = {
    ...identity.ids,
    ...(await ruleResources(tenant, rules)),
    ...(await importResources(tenant, mark)),
    ...(await notificationResources(product, tenant, mark)),
    'regulatory-filings': await fileCase(tenant, cases),
    'own-entries': ownEntry.id,
    dispositions: (await tenant.read('/screening/dispositions')).data[0].id,
    alerts: alert.id,
    cases,
    files: file.id,
    attachments: attachment.body.data.id,
    deliveries,
    rules,
    transactions: transactionId,
    members: (await invite(tenant, newEmail(`${mark}.example`))).membership.id,
    'identity-keys': key.body.id,
    logins: (await tenant.read('/auth/logins')).data[0].id,
  };
  return Object.assign(tenant, { ...identity, ids });
}

async function ruleResources(tenant, ruleId) {
  await tenant.patch('/orgs/settings', { requireRuleApproval: true }).expect(200);
  const { body } = await tenant.patch(`/rules/${ruleId}/status`, { status: 'INACTIVE' });
  const approvals = body.data.pendingApprovalId;
  await tenant.post(`/rules/approvals/${approvals}/withdraw`).expect(200);
  await tenant.patch('/orgs/settings', { requireRuleApproval: false }).expect(200);
  return {
    approvals,
    backtests: (await backtest(tenant, `/rules/${ruleId}`)).id,
    controlBacktests: (await backtest(tenant, '/rules/catalog/high_value')).id,
  };
}

async function notificationResources(product, tenant, mark) {
  const [item] = await inboxOf(product, tenant);
  const channel = await addChannel(tenant, { type: 'SLACK', name: mark });
  return { notifications: item.id, channels: channel.id };
}

async function fileCase(tenant, caseId) {
  const goaml = `/cases/${caseId}/export/goaml`;
  await setUpFiling(tenant);
  await complete(tenant, goaml);
  return (await xmlAt(tenant, goaml)).id;
}

async function importResources(tenant, mark) {
  const file = await inspect(tenant, csvOf([payment({ amount: mark })]), { sourceLabel: mark });
  await validate(tenant, file);
  const run = await endOf(tenant, await startRun(tenant, file, { saveMappingProfile: true }));
  const [profile] = (await tenant.read(`${IMPORTS}/mapping-profiles`)).data;
  return { imports: run.id, uploads: file.uploadToken, 'mapping-profiles': profile.id };
}

/** `spares` are for a kind that two routes delete. */
async function identityResources(tenant, mark) {
  const identity = await tenant.identity();
  const order = kyb(['company_registry'], {}, { external_ref: mark });
  const { body: session } = await identity.post('/sessions/kyb', order).expect(201);
  await concluded(identity, session);
  const [endpoint, spare] = [await endpointFor(identity), await endpointFor(identity)];
  const { body: sent } = await tenant.post(
    `/identity/webhooks/endpoints/${endpoint.endpointId}/test`,
  );
  await eventually(async () =>
    expect((await identity.read(`/webhooks/deliveries/${sent.data.id}`)).data.status).toBe(
      'delivered',
    ),
  );
  const { artifact } = await register(identity, session, Buffer.from(mark), { file_name: mark });
  const funding = { amountMinor: 1, currency: 'NGN', reference: mark };
  const ids = {
    verifications: session.verification_id,
    artifacts: artifact.id,
    sessions: session.session_id,
    subjects: session.subject_id,
    businesses: session.subject_id,
    'webhooks/endpoints': endpoint.endpointId,
    'webhooks/deliveries': sent.data.id,
    'funding-intents': (await tenant.post('/identity/wallet/funding-intents', funding)).body.data
      .id,
  };
  return {
    ids,
    identityKey: identity.apiKey,
    spares: { 'webhooks/endpoints': [spare.endpointId] },
  };
}

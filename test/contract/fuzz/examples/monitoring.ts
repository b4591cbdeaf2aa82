import { randomUUID } from 'node:crypto';
import { addMember } from '../../../support/accounts.js';
import { paystackCharge } from '../../../support/adapters.js';
import { draftRule, startBacktest } from '../../../support/backtests.js';
import { csvOf, importFile, inspect, startRun } from '../../../support/imports.js';
import { listOwn } from '../../../support/lists.js';
import { addChannel } from '../../../support/notifications.js';
import { completePayment, payment } from '../../../support/payments.js';

const IMPORTS = '/api/v1/transactions/imports';
const PERIOD = { startDate: '2020-01-01', endDate: '2020-01-02' };
const OVER = { field: 'amount', operator: 'gt', value: 5000 };
const SUM = {
  function: 'sum',
  field: 'amount',
  groupBy: 'sender.accountNumber',
  windowSeconds: 60,
  filter: [OVER],
};
const RULE = {
  conditions: [{ aggregate: SUM, operator: 'gt', value: 1 }, OVER],
  velocityCheck: { field: 'sender.accountNumber', windowSeconds: 60, maxCount: 1 },
};
const SETTINGS = { mappings: { amount: 'amount' }, defaults: { channel: 'WEB' } };

const newRule = async ({ tenant }) => ({ id: await draftRule(tenant, RULE) });
const newFile = () => csvOf([payment(), payment({ amount: 'much' })]);
const endedRun = async ({ tenant }) => ({ id: (await importFile(tenant, newFile())).id });

async function uploaded({ tenant }) {
  const { uploadToken, suggestedMappingProfile } = await inspect(tenant, newFile());
  const { mappings } = suggestedMappingProfile;
  return { body: { uploadToken, mappings, defaults: SETTINGS.defaults } };
}

async function keptUpload(world) {
  return { ...(await uploaded(world)), isReusable: true };
}

function newProfile() {
  return { ...SETTINGS, name: randomUUID(), headerSignature: randomUUID(), delimiter: ',' };
}

/** A change that one person has asked for, and that waits for another. */
async function asked({ product }) {
  const caller = await product.register();
  const id = await draftRule(caller, RULE);
  await caller.patch('/orgs/settings', { requireRuleApproval: true }).expect(200);
  const { body } = await caller.patch(`/rules/${id}/status`, { status: 'ACTIVE' }).expect(200);
  return { caller, id: body.data.pendingApprovalId };
}

async function askedOfAnother(world) {
  const { caller, id } = await asked(world);
  return { caller: { ...caller, cookie: (await addMember(caller, 'RISK_LEAD')).cookie }, id };
}

async function startedBacktest(tenant, owner) {
  return { id: (await startBacktest(tenant, owner)).split('/').at(-1) };
}

async function newChannel({ spare, url }) {
  const { id } = await addChannel(spare, { type: 'WEBHOOK', config: { url } });
  return { caller: spare, id };
}

/** An organization has only so many. */
async function onlyChannel(world) {
  const { data } = await world.spare.read('/notifications/settings');
  for (const { id } of data.channels) await world.spare.delete(`/notifications/channels/${id}`);
  return newChannel(world);
}

export const MONITORING_EXAMPLES = {
  'POST /api/v1/transactions': () => ({ body: completePayment() }),
  'POST /api/v1/transactions/adapters/{adapterKey}': () => ({ body: paystackCharge() }),
  'GET /api/v1/customer': () => ({ query: { customerId: '058:fuzz' } }),

  'POST /api/v1/rules': () => ({ body: RULE }),
  'POST /api/v1/rules/preview': () => ({ body: RULE }),
  'PATCH /api/v1/rules/{id}': async ({ spare }) => ({
    caller: spare,
    id: await spare.activateRule({ conditions: [OVER] }),
    body: RULE,
  }),
  'PATCH /api/v1/rules/{id}/status': async (world) => ({
    ...(await newRule(world)),
    body: { status: 'SHADOW' },
  }),
  'DELETE /api/v1/rules/{id}': newRule,
  'PATCH /api/v1/rules/catalog/{id}/override': ({ spare }) => ({
    caller: spare,
    id: 'velocity',
    body: { enabled: true, parameters: { windowMinutes: 1, maxCount: 2 } },
  }),
  'POST /api/v1/rules/{id}/versions/{version}/restore': async ({ tenant }) => {
    const id = await draftRule(tenant, RULE);
    await tenant.patch(`/rules/${id}`, { severity: 1 }).expect(200);
    return { path: { id } };
  },
  'POST /api/v1/rules/approvals/{id}/approve': askedOfAnother,
  'POST /api/v1/rules/approvals/{id}/reject': askedOfAnother,
  'POST /api/v1/rules/approvals/{id}/withdraw': asked,
  'POST /api/v1/rules/{id}/backtests': () => ({ body: PERIOD }),
  'POST /api/v1/rules/catalog/{id}/backtests': () => ({ body: PERIOD }),
  'POST /api/v1/rules/{id}/backtests/{backtestId}/cancel': ({ tenant, ids }) =>
    startedBacktest(tenant, `/rules/${ids.rules}`),
  'POST /api/v1/rules/catalog/{id}/backtests/{backtestId}/cancel': ({ tenant, ids }) =>
    startedBacktest(tenant, `/rules/catalog/${ids.catalog}`),
  'POST /api/v1/ai/rules/build': () => ({ body: { prompt: 'Payments over ₦500k' } }),

  'POST /api/v1/screening/own-entries': () => ({ body: { type: 'DEVICE', value: randomUUID() } }),
  'POST /api/v1/screening/own-entries/upload': () => ({
    file: `type,value,reason,expiresAt\nDEVICE,${randomUUID()},Fraud,2999-01-01\n`,
  }),
  'DELETE /api/v1/screening/own-entries/{id}': async ({ tenant }) => ({
    id: (await listOwn(tenant, { type: 'DEVICE', value: randomUUID() })).id,
  }),

  [`POST ${IMPORTS}/mapping-profiles`]: () => ({ body: newProfile() }),
  [`PATCH ${IMPORTS}/mapping-profiles/{id}`]: () => ({ body: SETTINGS }),
  [`POST ${IMPORTS}/inspect`]: () => ({ file: newFile() }),
  [`POST ${IMPORTS}/preview`]: keptUpload,
  [`POST ${IMPORTS}/validate`]: keptUpload,
  [`POST ${IMPORTS}/runs`]: uploaded,
  [`POST ${IMPORTS}/{id}/cancel`]: async ({ tenant }) => ({
    id: (await startRun(tenant, await inspect(tenant, newFile()))).id,
  }),
  [`POST ${IMPORTS}/{id}/purge-payload`]: endedRun,
  [`DELETE ${IMPORTS}/{id}`]: endedRun,

  'POST /api/v1/notifications/channels': async (world) => {
    const { caller } = await onlyChannel(world);
    return { caller, body: { type: 'WEBHOOK', config: { url: world.url } } };
  },
  'PATCH /api/v1/notifications/channels/{id}': async (world) => ({
    ...(await onlyChannel(world)),
    body: { config: { url: world.url } },
  }),
  'POST /api/v1/notifications/channels/{id}/rotate-secret': onlyChannel,
  'POST /api/v1/notifications/channels/{id}/test': onlyChannel,
  'DELETE /api/v1/notifications/channels/{id}': onlyChannel,
};

import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { addMember } from '../support/accounts.js';
import { hold, holdingTenant, openCase } from '../support/held.js';
import {
  HEX_WALLET,
  importPeps,
  importUn,
  importWallets,
  listOwn,
  PEP_NAME,
  rescreened,
  SANCTIONED,
} from '../support/lists.js';
import { party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });
const listed = [SANCTIONED];
let tenant;
beforeAll(async () => {
  await importUn(product, listed);
  await importPeps(product);
});
beforeEach(async () => {
  tenant = await product.register();
  await rescreened(product);
});

const FALSE_HIT = { status: 'FALSE_POSITIVE', outcomeReason: 'Born 30 years later' };
const customer = (senderId, name = SANCTIONED.name) => ({
  channel: 'WEB',
  senderId,
  sender: party(senderId, { name }),
});
const decision = async (details) =>
  (await tenant.decide(payment(details), { url: product.servers[1].url })).decision;
const fate = async ({ transactionId }) => (await tenant.detail(transactionId)).finalDecision;

async function changeList(person) {
  const index = listed.findIndex(({ id }) => id === person.id);
  listed.splice(index < 0 ? listed.length : index, 1, person);
  await importUn(product, listed);
  await rescreened(product);
}

describe('releasing a sanctions hit', () => {
  test.each([FALSE_HIT, { ...FALSE_HIT, status: 'RESOLVED', paymentDecision: 'ALLOW' }])(
    'as $status needs a lead and a reason',
    async (release) => {
      const held = await hold(tenant, customer('c-1'));
      const [analyst, lead] = [
        await addMember(tenant, 'ANALYST'),
        await addMember(tenant, 'RISK_LEAD'),
      ];
      await analyst.patch(held.path, release).expect(403);
      await analyst.patch(await openCase(analyst, held), release).expect(403);
      await lead.patch(held.path, { ...release, outcomeReason: ' ' }).expect(400);
      expect(await fate(held)).toBe('REVIEW');
      await lead.patch(held.path, release).expect(200);
      expect(await fate(held)).toBe('ALLOW');
      expect(await decision(customer('c-1'))).toBe(release.paymentDecision ? 'REVIEW' : 'ALLOW');
    },
  );

  test('is done one payment at a time, though anyone may stop several', async () => {
    const both = [await hold(tenant, customer('c-1')), await hold(tenant, customer('c-1'))];
    const ids = both.map(({ alert }) => alert.id);
    const bulk = await tenant.post('/alerts/bulk', { ids, ...FALSE_HIT }).expect(200);
    expect(bulk.body).toMatchObject({
      changed: [],
      refused: [{ code: 'sanctions_hit' }, { code: 'sanctions_hit' }],
    });
    await openCase(tenant, both[0]);
    const casePath = await openCase(tenant, both[1]);
    await tenant.patch(casePath, FALSE_HIT).expect(409);
    await (await addMember(tenant, 'ANALYST')).patch(casePath, { status: 'RESOLVED' }).expect(200);
    expect(await Promise.all(both.map(fate))).toEqual(['BLOCK', 'BLOCK']);
  });

  test('that was listed while the payment waited is first refused, and then needs a lead', async () => {
    tenant = await holdingTenant(product);
    const held = await hold(tenant, {
      receiver: party(undefined, { name: 'Casimir Obuzorwenti' }),
    });
    await changeList({ id: 10, name: 'Casimir Obuzorwenti' });
    expect((await tenant.patch(held.path, FALSE_HIT).expect(409)).body.code).toBe(
      'new_watchlist_hit',
    );
    expect((await tenant.read(held.path)).data.watchlistHits).toMatchObject([{ side: 'RECEIVER' }]);
    await (await addMember(tenant, 'ANALYST')).patch(held.path, FALSE_HIT).expect(403);
    await tenant.patch(held.path, FALSE_HIT).expect(200);
  });

  test('is never possible for a wallet that was listed meanwhile', async () => {
    tenant = await holdingTenant(product);
    const held = await hold(tenant, { receiver: party(HEX_WALLET) });
    await importWallets(product);
    await tenant.patch(held.path, FALSE_HIT).expect(409);
    expect((await tenant.patch(held.path, FALSE_HIT).expect(409)).body.code).toBe(
      'sanctioned_wallet',
    );
    await tenant.patch(held.path, { status: 'RESOLVED' }).expect(200);
  });

  test('that first showed when a challenge was passed needs a lead too', async () => {
    tenant = await holdingTenant(product, 'CHALLENGE');
    await tenant.patch('/orgs/challenge-policy', { enabled: true }).expect(200);
    const held = await hold(tenant, {
      receiver: party(undefined, { name: 'Perpetua Grimsdottir' }),
    });
    await changeList({ id: 9, name: 'Perpetua Grimsdottir' });
    const { body } = await request(product.url)
      .post('/api/v1/transactions/resolve-challenge')
      .set({ 'x-api-key': tenant.apiKey, 'idempotency-key': randomUUID() })
      .send({
        ...{ challengeId: held.challenge.id, challengeSecret: held.challenge.resolutionSecret },
        ...{ provider: 'acme', verificationReference: 'v-1', status: 'PASSED' },
        ...{ completedAt: new Date().toISOString(), completedChecks: ['liveness'] },
      });
    expect(body.decision).toBe('REVIEW');
    await (await addMember(tenant, 'ANALYST')).patch(held.path, FALSE_HIT).expect(403);
  });
});

describe('a hit cleared as false', () => {
  test('stays quiet for that customer alone, until the entry changes', async () => {
    await tenant.patch((await hold(tenant, customer('c-1'))).path, FALSE_HIT).expect(200);
    expect(await decision(customer('c-1', 'BRAKOVAR Zoltan'))).toBe('ALLOW');
    expect(await decision(customer('c-2'))).toBe('REVIEW');
    const stranger = await product.register();
    expect((await stranger.decide(payment(customer('c-1')))).decision).toBe('REVIEW');

    await changeList({ id: 5, name: 'Unrelated Personage' });
    expect(await decision(customer('c-1'))).toBe('ALLOW');
    await changeList({ ...SANCTIONED, note: 'Now known to live in Lagos.' });
    expect(await decision(customer('c-1'))).toBe('REVIEW');
  });

  test("on a payee covers that payee's account, and no namesake", async () => {
    const to = (account) => ({
      ...customer('c-1', 'Amina Bello'),
      receiver: party(account, { name: SANCTIONED.name }),
    });
    await tenant.patch((await hold(tenant, to('1'))).path, FALSE_HIT).expect(200);
    expect([await decision(to('1')), await decision(to('2'))]).toEqual(['ALLOW', 'REVIEW']);
  });

  test('is heard again when it is withdrawn, or its alert is reopened', async () => {
    await tenant.patch((await hold(tenant, customer('c-1'))).path, FALSE_HIT).expect(200);
    const [cleared] = (await tenant.read('/screening/dispositions')).data;
    expect(cleared).toMatchObject({
      customerId: 'c-1',
      list: 'un',
      reason: FALSE_HIT.outcomeReason,
      clearedBy: tenant.email,
    });
    await tenant.delete(`/screening/dispositions/${cleared.id}`).expect(200);
    const again = await hold(tenant, customer('c-1'));
    await tenant.patch(again.path, FALSE_HIT).expect(200);
    await tenant.patch(again.path, { status: 'OPEN' }).expect(200);
    expect(await decision(customer('c-1'))).toBe('REVIEW');
  });

  test('is withdrawn once, however many ask at the same time', async () => {
    await tenant.patch((await hold(tenant, customer('c-1'))).path, FALSE_HIT).expect(200);
    const [{ id }] = (await tenant.read('/screening/dispositions')).data;
    const answers = await Promise.all(
      times(8, () => tenant.delete(`/screening/dispositions/${id}`)),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...times(7, () => 404)]);
  });

  test('of a PEP needs no lead', async () => {
    const { path } = await hold(tenant, customer('c-1', PEP_NAME));
    await (
      await addMember(tenant, 'ANALYST')
    )
      .patch(path, { status: 'FALSE_POSITIVE' })
      .expect(200);
    expect((await tenant.decide(payment(customer('c-1', PEP_NAME)))).watchlistHits).toEqual([]);
  });
});

describe('when a list changes', () => {
  const listChangeAlerts = () => tenant.read('/alerts?origin=LIST_CHANGE');

  test('a known customer who is newly listed gets one alert, which holds no payment', async () => {
    tenant = await holdingTenant(product);
    await tenant.patch('/orgs/case-creation-policy', { autoCreateCases: true }).expect(200);
    const name = 'Ragnhild Okpokwasili';
    await tenant.decide(payment(customer('c-1', name)));
    const latest = await hold(tenant, { ...customer('c-1', name), channel: 'USSD' });
    await tenant.decide(payment({ receiver: party(undefined, { name }) }));
    await tenant.decide(payment(customer('c-3')));
    await changeList({ id: 6, name });
    await changeList({ id: 7, name: 'Another Unrelatedperson' });

    const [alert, ...others] = await listChangeAlerts();
    expect(others).toEqual([]);
    expect(alert).toMatchObject({
      ...{
        transactionId: latest.transactionId,
        holdsPayment: false,
        riskScore: 80,
        primaryControl: 'sanctions_name',
      },
      ...{ caseId: latest.alert.caseId, watchlistHits: [{ listedValue: name }] },
    });
    expect((await tenant.read(`/cases/${alert.caseId}`)).data).toMatchObject({
      linkedAlerts: 2,
      heldPayments: 1,
      totalFlaggedValue: 1000,
    });
    expect((await tenant.read('/alerts?held=true')).map(({ id }) => id)).not.toContain(alert.id);
    expect((await tenant.detail(latest.transactionId)).alert.id).toBe(latest.alert.id);

    await tenant.patch(`/alerts/${alert.id}`, FALSE_HIT).expect(200);
    expect(await fate(latest)).toBe('REVIEW');
    expect(await decision(customer('c-1', name))).toBe('ALLOW');
  });

  test('the receiver of an inbound payment is a customer too, and an own entry is a change too', async () => {
    await tenant.decide(
      payment({ direction: 'INBOUND', receiverId: 'c-9', receiver: party('0099887766') }),
    );
    for (const reason of ['Mule', 'A mule, in other words']) {
      await listOwn(tenant, { type: 'ACCOUNT', value: '0099887766', reason });
      await rescreened(product);
    }
    expect(await listChangeAlerts()).toMatchObject([
      { primaryControl: 'own_list_block', payment: { customerId: 'c-9' } },
    ]);
  });

  test('what changed while screening was off is made up for', async () => {
    await tenant.decide(payment(customer('c-1', 'Wendeline Ekpenyonga')));
    await tenant.patch('/orgs/settings', { sanctionsScreening: false }).expect(200);
    await changeList({ id: 11, name: 'Wendeline Ekpenyonga' });
    expect(await listChangeAlerts()).toEqual([]);
    await tenant.patch('/orgs/settings', { sanctionsScreening: true }).expect(200);
    await rescreened(product);
    expect(await listChangeAlerts()).toHaveLength(1);
  });

  test('screening that is run again after a crash opens nothing twice', async () => {
    await tenant.decide(payment(customer('c-1', 'Leofric Adeyanjuwon')));
    await changeList({ id: 8, name: 'Leofric Adeyanjuwon' });
    await product.sql('DELETE FROM rescreen_marks WHERE organization_id = $1', [
      tenant.organizationId,
    ]);
    await rescreened(product);
    expect(await listChangeAlerts()).toHaveLength(1);
  });
});

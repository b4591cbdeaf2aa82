import { accounts, ring, transfers } from '../support/networks.js';
import { payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

const flowOf = async (tenant, id) => (await tenant.read(`/transactions/${id}/flow`)).data;

test('a ring comes as its accounts and the payments between them, oldest first', async () => {
  const [tenant, other] = [await product.register(), await product.register()];
  const members = accounts(4);
  await other.decideInTurn(ring(members));
  const ids = (await tenant.decideInTurn(ring(members))).map((one) => one.transactionId);

  const flow = await flowOf(tenant, 'leg-3');
  const [a, b, c, d] = members.map(({ accountNumber }) => `058:${accountNumber}`);
  expect(flow).toMatchObject({ transactionId: ids[3], truncated: false });
  expect(flow.accounts).toMatchObject(
    [a, b, c, d].map((id, index) => ({ id, customerId: id, ...members[index] })),
  );
  const ruleIds = expect.arrayContaining(['cycle']);
  expect(flow.payments).toMatchObject([
    { id: ids[0], from: a, to: b, amount: 900_000, amountMinor: 90_000_000, ruleIds },
    { id: ids[1], from: b, to: c, amount: 890_000, currency: 'NGN', ruleIds },
    { id: ids[2], from: c, to: d, amount: 880_000, finalDecision: 'ALLOW', ruleIds },
    { id: ids[3], from: d, to: a, amount: 870_000, externalId: 'leg-3', ruleIds },
  ]);
  await other.get(`/transactions/${ids[3]}/flow`).expect(404);
});

test("a custom rule's payments are there, and those that it did not count are not", async () => {
  const tenant = await product.register();
  const filter = [{ field: 'amount', operator: 'gt', value: 500 }];
  const aggregate = { function: 'count', groupBy: 'receiver.account', windowSeconds: 3600, filter };
  const ruleId = await tenant.activateRule({
    conditions: [{ aggregate, operator: 'gt', value: 1 }],
  });
  const [hub, ...payers] = accounts(4);
  await tenant.decideInTurn(
    transfers(payers.map((one, index) => [one, hub, [900, 1, 800][index]])),
  );

  const flow = await flowOf(tenant, 'leg-2');
  const counted = flow.payments.filter(({ ruleIds }) => ruleIds.includes(ruleId));
  expect(counted.map(({ externalId }) => externalId)).toEqual(['leg-0', 'leg-2']);
  expect(flow.accounts).toContainEqual(expect.objectContaining({ ...hub, customerId: null }));
});

test('a payment with no pattern behind it stands alone', async () => {
  const tenant = await product.register();
  const { transactionId } = await tenant.decide(payment());
  const flow = await flowOf(tenant, transactionId);
  expect(flow.payments).toMatchObject([{ id: transactionId, ruleIds: [] }]);
  expect(flow.accounts).toHaveLength(2);
});

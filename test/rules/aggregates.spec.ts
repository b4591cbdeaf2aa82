import fc from 'fast-check';
import * as model from '../support/aggregate-model.js';
import { at, fired, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct({ instances: 2 });

test('aggregates equal the model with earlier payments, across instances and on one that starts cold', async () => {
  const tenant = await product.register();
  await tenant.patch('/orgs/settings', { fxRates: { USD: '1500' } }).expect(200);
  const events = fc.sample(model.anyEvent, { seed: 20_260_803, numRuns: 90, unbiased: true });
  const scopes = fc.sample(model.anyScope, {
    seed: 20_260_804,
    numRuns: model.MEASURES.length,
    unbiased: true,
  });
  const aggregates = model.MEASURES.map((measure, index) => ({ ...measure, ...scopes[index] }));
  const beforeRules = 30;
  await tenant.decideInTurn(events.slice(0, beforeRules).map(model.bodyOf));
  const ids = [];
  for (const aggregate of aggregates) {
    ids.push(
      await tenant.activateRule({ severity: 1, conditions: [model.conditionOf(aggregate)] }),
    );
  }

  const servers = [...product.servers];
  for (let index = beforeRules; index < events.length; index++) {
    if (index === 70) servers[1] = await product.startInstance();
    const { triggeredRules } = await tenant.decide(model.bodyOf(events[index]), servers[index % 2]);
    expect(
      ids.map((id) => model.figureIn(triggeredRules.find((hit) => hit.ruleId === id))),
    ).toEqual(
      aggregates.map((aggregate) => model.modelFigure(events.slice(0, index + 1), aggregate)),
    );
  }
});

test('a payment counts once when it is updated, and what came while the rule was off counts too', async () => {
  const tenant = await product.register();
  const aggregate = {
    function: 'sum',
    field: 'amount',
    groupBy: 'sender.account',
    windowSeconds: 600,
  };
  const id = await tenant.activateRule({
    conditions: [{ aggregate, operator: 'eq', value: 3000 }],
  });
  const sender = party();
  const [first, second, third] = [0, 1, 2].map((time) => payment({ sender, timestamp: at(time) }));
  await tenant.decideInTurn([first, { ...first, lifecycleStatus: 'COMPLETED' }]);
  await tenant.patch(`/rules/${id}/status`, { status: 'INACTIVE' }).expect(200);
  await tenant.decide(second);
  await tenant.patch(`/rules/${id}/status`, { status: 'ACTIVE' }).expect(200);
  await tenant.decide({ ...second, lifecycleStatus: 'COMPLETED' });
  expect(fired(id)(await tenant.decide(third))).toBe(true);
});

test("another tenant's payments are in no group", async () => {
  const aggregate = {
    function: 'distinct',
    field: 'receiver.account',
    groupBy: 'channel',
    windowSeconds: 60,
  };
  for (const tenant of [await product.register(), await product.register()]) {
    const id = await tenant.activateRule({ conditions: [{ aggregate, operator: 'gt', value: 1 }] });
    expect((await tenant.decideInTurn([payment(), payment()])).map(fired(id))).toEqual([
      false,
      true,
    ]);
  }
});

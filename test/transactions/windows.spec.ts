import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { csvOf, importFile } from '../support/imports.js';
import { at, DAY, fired, MINUTE, party, payment, times } from '../support/payments.js';
import { describeOnPostgres, useProduct } from '../support/product.js';
import { modelMeasures, modelPeak, modelSubjects } from '../support/window-model.js';

const product = useProduct({ instances: 2 });
const instance = (index) => ({ url: product.servers[index % 2].url });
const sender = party();
let tenant;
beforeEach(async () => (tenant = await product.register()));

function limit(maxCount, windowSeconds, field = 'sender.accountNumber') {
  return tenant.activateRule({ velocityCheck: { field, windowSeconds, maxCount } });
}

async function firings(ruleId, bodies) {
  return (await tenant.decideInTurn(bodies)).map(fired(ruleId));
}

const sentAt = (...seconds) => seconds.map((second) => payment({ sender, timestamp: at(second) }));

describeOnPostgres('under true concurrency', () => {
  test('50 payments at once over two instances fire a limit of 10 exactly 40 times', async () => {
    const rule = await limit(10, 600);
    const bodies = sentAt(...times(50, (index) => index));
    const evaluations = await Promise.all(
      bodies.map((body, index) => tenant.decide(body, instance(index))),
    );
    expect(evaluations.filter(fired(rule))).toHaveLength(40);
  });
});

test('50 payments sent newest-first over two instances fire it exactly 40 times', async () => {
  const rule = await limit(10, 600);
  const results = [];
  for (const [index, body] of sentAt(...times(50, (count) => 50 - count)).entries()) {
    results.push(fired(rule)(await tenant.decide(body, instance(index))));
  }
  expect(results).toEqual(times(50, (index) => index >= 10));
});

test('many payments with one timestamp each count', async () => {
  expect(await firings(await limit(2, 1), sentAt(0, 0, 0, 0))).toEqual([false, false, true, true]);
});

test('payments exactly a window apart are not in one, and a millisecond closer they are', async () => {
  const rule = await limit(1, 60);
  expect(await firings(rule, sentAt(0, 60, -60, 119.999, -119.999))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

test('a late payment between two others is not joined to both unless one window holds all', async () => {
  expect(await firings(await limit(2, 60), sentAt(0, 100, 50, 55))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test('a window of 90 days is exact on an instance that has never seen the account', async () => {
  const rule = await limit(2, 90 * DAY);
  await tenant.decideInTurn(sentAt(-90 * DAY, -90 * DAY + 1));
  const [third, fourth] = sentAt(0, 0);
  expect(fired(rule)(await tenant.decide(third, instance(1)))).toBe(false);
  expect(fired(rule)(await tenant.decide(fourth, instance(1)))).toBe(true);
});

test('payments from before a rule, and from while it was off, count', async () => {
  const tagged = () => payment({ metadata: { coupon: 'c'.repeat(5000) } });
  await tenant.decide(tagged());
  const rule = await limit(3, 60, 'metadata.coupon');
  expect(await firings(rule, [tagged()])).toEqual([false]);
  await tenant.patch(`/rules/${rule}/status`, { status: 'INACTIVE' }).expect(200);
  await tenant.decide(tagged(), instance(1));
  await tenant.patch(`/rules/${rule}/status`, { status: 'ACTIVE' }).expect(200);
  expect(
    await firings(rule, [tagged(), payment(), payment({ metadata: { coupon: 'd' } })]),
  ).toEqual([true, false, false]);
});

test('an activation that fails halfway leaves no hole in the history', async () => {
  const inSession = () => payment({ sessionId: 'halfway' });
  await tenant.decide(inSession());
  await product.sql(
    "ALTER TABLE history_entries ADD CONSTRAINT broken CHECK (key NOT LIKE '%halfway')",
  );
  await expect(limit(1, 60, 'sessionId')).rejects.toThrow('500');
  await product.sql('ALTER TABLE history_entries DROP CONSTRAINT broken');
  expect(await firings(await limit(1, 60, 'sessionId'), [inSession()])).toEqual([true]);
});

test('velocity on a BVN links accounts, and an empty one links nobody', async () => {
  const rule = await limit(1, 60, 'sender.bvn');
  const bodies = ['22200000001', '', '', '22200000001'].map((bvn) =>
    payment({ sender: party(undefined, { bvn }) }),
  );
  expect(await firings(rule, bodies)).toEqual([false, false, false, true]);
});

test("another tenant's payments do not count", async () => {
  await (await product.register()).decideInTurn(sentAt(0, 1));
  expect(await firings(await limit(1, 60), sentAt(2))).toEqual([false]);
});

test('a payment that cannot be stored fails alone, and leaves no trace in any window', async () => {
  await product.sql(
    "ALTER TABLE transactions ADD CONSTRAINT poison CHECK (external_id <> 'poison')",
  );
  const rule = await limit(20, 600);
  await tenant.decideInTurn(sentAt(0));
  const bodies = sentAt(...times(20, () => 1));
  bodies[10].id = 'poison';
  const responses = await Promise.all(bodies.map((body) => tenant.submit(body)));
  expect(responses.map(({ status }) => status)).toEqual(
    times(20, (index) => (index === 10 ? 500 : 200)),
  );
  expect(responses.filter(({ body }) => body.decision === 'BLOCK')).toEqual([]);
  const [next] = await tenant.decideInTurn(sentAt(2));
  expect(next.triggeredRules.find(({ ruleId }) => ruleId === rule).explanation).toMatch(
    /^21 payments/,
  );
});

describeOnPostgres('in a stream, where some payments wait while others are stored', () => {
  const SENT = 'history.senderOut.count.1d';
  const [ACCOUNTS, EACH, CLIENTS] = [12, 25, 16];

  /** Each client pauses for a time of its own, so that they do not all fall into one batch. */
  async function stream(bodies, send) {
    const waiting = [...bodies.entries()];
    const client = async (pauseMs) => {
      while (waiting.length > 0) {
        const [index, body] = waiting.shift();
        await send(body, index);
        await sleep(pauseMs);
      }
    };
    await Promise.all(times(CLIENTS, client));
  }

  async function countsSeenBy(bodies) {
    const details = await Promise.all(bodies.map(({ id }) => tenant.detail(id)));
    return details.map(({ facts }) => Number(facts[SENT])).sort((a, b) => a - b);
  }

  beforeAll(() =>
    product.sql("ALTER TABLE transactions ADD CONSTRAINT unfit CHECK (external_id !~ '^unfit')"),
  );

  const sendUnfit = (body) => tenant.submit({ ...body, id: `unfit-${body.id}` }).expect(500);
  test.each([
    ['one instance takes them all', (body) => tenant.decide(body)],
    [
      'another instance writes now and then',
      (body, index) => tenant.decide(body, instance(index % 37 === 0 ? 1 : 0)),
    ],
    [
      'a batch fails now and then',
      async (body, index) => {
        if (index % 37 === 0) await sendUnfit(body);
        await tenant.decide(body);
      },
    ],
  ])('each counts all that came before it when %s', async (_case, send) => {
    await tenant.activateRule({ conditions: [{ field: SENT, operator: 'gt', value: EACH }] });
    const senders = times(ACCOUNTS, () => party());
    const bodies = times(ACCOUNTS * EACH, (index) =>
      payment({ sender: senders[index % ACCOUNTS], timestamp: at(0) }),
    );
    await stream(bodies, send);
    for (const account of senders) {
      const own = bodies.filter((body) => body.sender === account);
      expect(await countsSeenBy(own)).toEqual(times(EACH, (index) => index + 1));
    }
  });
});

test('an instance that has not seen a busy account reads every one of its payments', async () => {
  await importFile(tenant, csvOf(sentAt(...times(2_100, (index) => index))));
  const rule = await limit(2_100, 3_600);
  const { triggeredRules } = await tenant.decide(sentAt(2_100)[0], await product.startInstance());
  expect(triggeredRules.find(({ ruleId }) => ruleId === rule).explanation).toMatch(
    /^2101 payments/,
  );
});

test('every window fact equals a brute-force model, across instances and cache evictions', async () => {
  const smallCache = await product.startInstance({ HISTORY_CACHE_EVENTS: '100' });
  const instances = [instance(0), instance(0), instance(1), smallCache];
  const facts = Object.keys(modelSubjects).flatMap((subject) =>
    Object.keys(modelMeasures).flatMap((measure) =>
      [1, 7].map((window) => ({ subject, measure, window })),
    ),
  );
  const nameOf = ({ subject, measure, window }) => `history.${subject}.${measure}.${window}m`;
  const conditions = facts.map((fact) => ({ field: nameOf(fact), operator: 'gte', value: 0 }));
  await tenant.activateRule({ conditions, severity: 1 });

  const account = fc.constantFrom('a', 'b', 'c');
  const event = fc.record({
    ...{ time: fc.nat(40), amount: fc.integer({ min: 1, max: 900 }), from: account, to: account },
    ...{ device: fc.constantFrom('x', 'y'), via: fc.nat(3), drifts: fc.boolean() },
  });
  const accepted = [];
  for (const [index, drawn] of fc
    .sample(event, { seed: 20_260_103, numRuns: 240, unbiased: true })
    .entries()) {
    const current = { ...drawn, time: drawn.time + (drawn.drifts ? index : 0) };
    accepted.push(current);
    const { time, amount, from, to, device, via } = current;
    const parties = { sender: party(from), receiver: party(to), device: { deviceId: device } };
    const body = payment({ ...parties, amount, timestamp: at(time * MINUTE) });
    await tenant.decide(body, instances[via]);

    const seen = (await tenant.detail(body.id)).facts;
    const expected = ({ subject, measure, window }) =>
      modelPeak(accepted, window, (inside) =>
        modelMeasures[measure](
          inside.filter((earlier) => modelSubjects[subject](earlier, current)),
        ),
      );
    expect(facts.map((fact) => Number(seen[nameOf(fact)]))).toEqual(facts.map(expected));
  }
});

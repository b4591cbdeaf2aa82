import fc from 'fast-check';
import {
  backtest,
  closeAlertOf,
  completed,
  draftRule,
  startBacktest,
} from '../support/backtests.js';
import { eventually } from '../support/eventually.js';
import { at, DAY, fired, HOUR, MINUTE, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

// So small that a replay keeps forgetting its history, and is saved and taken up many times.
const product = useProduct({
  settings: { HISTORY_CACHE_EVENTS: '100', BACKTEST_SLICE_EVENTS: '60' },
});

const bySender = { groupBy: 'sender.account', windowSeconds: 6 * HOUR };
const isCard = { field: 'channel', operator: 'eq', value: 'CARD' };
const RULES = {
  'a velocity check': {
    velocityCheck: { field: 'metadata.shop', windowSeconds: 2 * HOUR, maxCount: 4 },
  },
  'a new payee': { conditions: [{ field: 'newPayee', operator: 'eq', value: true }] },
  'a sum': { conditions: [{ field: 'history.senderOut.sum.6h', operator: 'gt', value: 12e6 }] },
  'a filtered aggregate': {
    conditions: [
      {
        aggregate: { ...bySender, function: 'distinct', field: 'metadata.shop', filter: [isCard] },
        operator: 'gte',
        value: 2,
      },
    ],
  },
  'an average': {
    conditions: [
      {
        aggregate: { ...bySender, function: 'average', field: 'baseAmount' },
        operator: 'gt',
        value: 2e6,
      },
    ],
  },
};

const STEPS = fc.sample(
  fc.noBias(
    fc.record({
      kind: fc.constantFrom('pay', 'pay', 'pay', 'pay', 'refund first', 'update', 'settle'),
      sender: fc.nat(4),
      receiver: fc.nat(15),
      device: fc.nat(20),
      shop: fc.nat(3),
      amount: fc.constantFrom(1000, 2500, 40_000, 900_000, 4_000_000),
      currency: fc.constantFrom('NGN', 'NGN', 'NGN', 'NGN', 'USD', 'GHS'),
      channel: fc.constantFrom('MOBILE', 'CARD', 'USSD'),
      lateMinutes: fc.oneof(fc.constant(0), fc.nat(600)),
      status: fc.constantFrom('COMPLETED', 'FAILED', 'REVERSED', 'CHARGEBACK'),
      outcome: fc.constantFrom('FALSE_POSITIVE', 'FALSE_POSITIVE', 'RESOLVED'),
      pick: fc.nat(12),
    }),
  ),
  { seed: 20_260_301, numRuns: 420 },
);

function paymentOf(step, index) {
  return payment({
    amount: step.currency === 'NGN' ? step.amount : step.amount / 500,
    currency: step.currency,
    channel: step.channel,
    timestamp: at((index * 10 - step.lateMinutes) * MINUTE),
    sender: party(`sender-${step.sender}`),
    receiver: party(`receiver-${step.receiver}`),
    device: { deviceId: `device-${step.device}` },
    metadata: { shop: step.shop },
  });
}

/** Gives each payment with its answer, in order of acceptance. */
async function runWorkload(tenant) {
  const [sent, held] = [[], []];
  // Older than any window, so only an account's time of silence can show it.
  const longAgo = { ...paymentOf(STEPS[0], 0), timestamp: at(-200 * DAY) };
  sent.push({ body: longAgo, answer: await tenant.decide(longAgo) });
  for (const [index, step] of STEPS.entries()) {
    if (index === STEPS.length / 2) await setRate(tenant, '900');
    if (step.kind === 'update' && sent.length > 12) {
      const { body } = sent.at(-1 - step.pick);
      await tenant.decide({ ...body, lifecycleStatus: step.status, eventSequence: index });
    } else if (step.kind === 'settle' && held.length > 0) {
      await closeAlertOf(tenant, held.splice(-1 - (step.pick % 4), 1)[0], step.outcome);
    } else {
      const body = paymentOf(step, index);
      const refund = { amount: body.amount / 2, lifecycleStatus: 'REFUNDED' };
      const answer = await tenant.decide({ ...body, ...(step.kind === 'refund first' && refund) });
      sent.push({ body, answer });
      if (answer.decision === 'REVIEW') held.push(answer);
    }
  }
  return sent;
}

function setRate(tenant, USD) {
  return tenant.patch('/orgs/settings', { fxRates: { USD } }).expect(200);
}

const ids = {};
let tenant;
let sent;

beforeAll(async () => {
  tenant = await product.register();
  await setRate(tenant, '1500');
  const isUssd = { field: 'channel', operator: 'eq', value: 'USSD' };
  await tenant.activateRule({ severity: 70, action: 'REVIEW', conditions: [isUssd] });
  for (const [name, rule] of Object.entries(RULES)) {
    ids[name] = await tenant.activateRule({ name, severity: 10, action: 'ALERT', ...rule });
  }
  sent = await runWorkload(tenant);
}, 300_000);

function sentIn({ startDate, endDate }) {
  return sent.filter(({ body }) => body.timestamp >= startDate && body.timestamp <= endDate);
}

async function expectLiveHits(result, ruleId, payments = sent) {
  const live = payments.filter(({ answer }) => fired(ruleId)(answer));
  expect(live.length).toBeGreaterThan(5);
  expect(live.length).toBeLessThan(payments.length - 5);
  expect(result).toMatchObject({
    evaluated: payments.length,
    matched: live.length,
    recordedHits: { kept: live.length, gained: 0, lost: 0 },
    decisionChanges: [],
    addedAlerts: 0,
    removedAlerts: 0,
  });
  const recorded = await product.sql(
    `SELECT id, hit ->> 'explanation' AS explanation
     FROM transactions, json_array_elements(evaluation -> 'hits') hit WHERE hit ->> 'ruleId' = $1`,
    [ruleId],
  );
  const shown = result.examples.map(({ transactionId: id, explanation }) => ({ id, explanation }));
  expect(recorded).toEqual(expect.arrayContaining(shown));
}

test('the workload has releases, stops and lifecycle updates', async () => {
  const counts = await product.sql(`
    SELECT count(*)::int FROM settlements GROUP BY decision
    UNION ALL SELECT count(*)::int FROM lifecycle_updates`);
  expect(counts.map(({ count }) => count > 10)).toEqual([true, true, true]);
});

test.each(Object.keys(RULES))('an unchanged rule on %s reproduces its live hits', async (name) => {
  await expectLiveHits(await backtest(tenant, `/rules/${ids[name]}`), ids[name]);
});

test.each(['structuring', 'new_device'])('the control %s reproduces its live hits', async (id) => {
  await expectLiveHits(await backtest(tenant, `/rules/catalog/${id}`), id);
});

test('every control matches in a later period what it matched live', async () => {
  const period = { startDate: at(0), endDate: at(DAY) };
  const controls = Object.values((await tenant.read('/rules/catalog')).data).flat();
  const waiting = controls.map(({ id }) => id);
  const compare = async (id) => {
    const { recordedHits } = await backtest(tenant, `/rules/catalog/${id}`, period);
    const kept = sentIn(period).filter(({ answer }) => fired(id)(answer)).length;
    expect([id, recordedHits]).toEqual([id, { kept, gained: 0, lost: 0 }]);
  };
  while (waiting.length > 0) await Promise.all(waiting.splice(0, 10).map(compare));
}, 300_000);

test('history from before the period counts', async () => {
  const period = { startDate: at(DAY), endDate: at(2 * DAY) };
  for (const id of [ids['a new payee'], ids['a sum']]) {
    await expectLiveHits(await backtest(tenant, `/rules/${id}`, period), id, sentIn(period));
  }
});

test('a draft on a field that was never indexed matches as its live twin did', async () => {
  const { velocityCheck } = RULES['a velocity check'];
  const conditions = [
    {
      aggregate: {
        function: 'count',
        groupBy: velocityCheck.field,
        windowSeconds: 2 * HOUR,
        filter: [{ field: 'amount', operator: 'gt', value: 0 }],
      },
      operator: 'gt',
      value: velocityCheck.maxCount,
    },
  ];
  const result = await backtest(tenant, `/rules/${await draftRule(tenant, { conditions })}`);
  const twin = fired(ids['a velocity check']);
  expect(result.matched).toBe(sent.filter(({ answer }) => twin(answer)).length);
});

test('a backtest goes on after a restart, and counts nothing twice', async () => {
  const id = ids['a new payee'];
  const path = await startBacktest(tenant, `/rules/${id}`);
  await eventually(async () => expect((await tenant.read(path)).data.evaluated).toBeGreaterThan(0));
  await product.servers[0].stop();
  tenant.url = (await product.startInstance()).url;
  await expectLiveHits(await completed(tenant, path), id);
});

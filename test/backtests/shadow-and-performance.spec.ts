import fs from 'node:fs';
import { closeAlertOf, draftRule } from '../support/backtests.js';
import { at, DAY, HOUR, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const MIGRATION = 'prisma/migrations/20261225102358_rule_lifecycle/migration.sql';

const product = useProduct();
const over = (value) => [{ field: 'amount', operator: 'gt', value }];

let tenant;
beforeEach(async () => (tenant = await product.register()));

async function shadowRule(details) {
  const id = await draftRule(tenant, details);
  await tenant.patch(`/rules/${id}/status`, { status: 'SHADOW' }).expect(200);
  return id;
}

test('a shadow rule leaves no trace in the answer, the payment or the alerts', async () => {
  const velocityCheck = { field: 'metadata.card', windowSeconds: 60, maxCount: 0 };
  const id = await shadowRule({ name: 'Hidden', severity: 100, velocityCheck });
  const body = payment({ metadata: { card: 'one' } });
  const answer = await tenant.decide(body);

  const { decision, riskScore, triggeredRules } = await (await product.register()).decide(body);
  expect(answer).toMatchObject({ decision, riskScore, triggeredRules });
  const shown = JSON.stringify([answer, await tenant.detail(answer.transactionId)]);
  expect(shown).not.toMatch(new RegExp(`${id}|Hidden|shadow|same\\(`, 'i'));
  expect(await tenant.read('/alerts')).toEqual([]);
  expect((await tenant.read(`/rules/${id}/shadow-results`)).data.matched).toBe(1);
});

test('shadow results say what would have been decided, version by version', async () => {
  await tenant.activateRule({ severity: 70, conditions: over(2500) });
  const path = `/rules/${await shadowRule({ severity: 55, conditions: over(1000) })}`;
  const bodies = [100, 2000, 3000].map((amount) => payment({ amount }));
  const [, , held] = await tenant.decideInTurn(bodies);
  await tenant.decide(bodies[2]);
  await closeAlertOf(tenant, held, 'RESOLVED');
  await tenant.patch(path, { severity: 5 }).expect(200);

  expect((await tenant.read(`${path}/shadow-results`)).data).toMatchObject({
    version: 2,
    matched: 0,
  });
  expect((await tenant.read(`${path}/shadow-results?version=1`)).data).toMatchObject({
    matched: 2,
    // 70 and 55 combine to 86.5.
    decisionChanges: [{ from: 'REVIEW', to: 'BLOCK', count: 1 }],
    alerts: 2,
    addedAlerts: 1,
    confirmedAlerts: 1,
    days: [{ day: at(0).slice(0, 10), matched: 2, alerts: 2 }],
    examples: [
      {
        transactionId: held.transactionId,
        to: 'BLOCK',
        explanation: expect.stringContaining('3000'),
      },
      { amount: 2000, from: 'ALLOW', to: 'ALLOW' },
    ],
  });
  await tenant.get(`${path}/shadow-results?version=3`).expect(404);
});

test("hits and precision follow analysts' outcomes, for rules and controls", async () => {
  const loud = await tenant.activateRule({ severity: 40, action: 'ALERT', conditions: over(1e6) });
  const quiet = await tenant.activateRule({ severity: 1, action: 'ALERT', conditions: over(0) });
  const amounts = [6_000_001, 2_000_001, 2_000_002, 2_000_003, 2_000_004, 100];
  const answers = await tenant.decideInTurn(amounts.map((amount) => payment({ amount })));
  await tenant.decide(payment({ amount: 2_000_005, sender: party(), timestamp: at(-40 * DAY) }));
  const read = async (ruleId, query = '') =>
    (await tenant.read(`/rules/performance?${query}`)).data.find((one) => one.ruleId === ruleId);
  expect(await read(loud)).toMatchObject({ kind: 'rule', hits: 5, openAlerts: 5, precision: null });

  const outcomes = ['RESOLVED', 'ESCALATED', 'RESOLVED', 'FALSE_POSITIVE'];
  for (const [index, status] of outcomes.entries())
    await closeAlertOf(tenant, answers[index], status);
  expect(await read(loud)).toMatchObject({ confirmedAlerts: 3, falseAlerts: 1, precision: 0.75 });
  expect(await read(quiet)).toMatchObject({ hits: 6, openAlerts: 1, precision: 0.75 });
  expect(await read('high_value')).toMatchObject({ kind: 'control', hits: 1, precision: 1 });

  const earlier = `startDate=1970-01-01&endDate=${at(-DAY)}`;
  expect(await read(loud, earlier)).toMatchObject({ hits: 1, openAlerts: 1, precision: null });
  expect((await read(loud, 'startDate=1970-01-01&endDate=9999-12-31')).hits).toBe(6);
  await tenant.get('/rules/performance?startDate=2026-03-02&endDate=2026-03-01').expect(400);
});

test('the last instant that can be named is no error', async () => {
  await tenant.get('/rules/performance?endDate=9999-12-31T23:59:59Z').expect(200);
  await tenant.get('/rules/performance?endDate=1970-01-01').expect(200);
});

test('the migration counts stored hits as the decisions do', async () => {
  await tenant.activateRule({ severity: 1, conditions: over(0) });
  await tenant.decideInTurn([0, 11.5 * HOUR, 12 * HOUR].map((s) => payment({ timestamp: at(s) })));
  const counted = () => product.sql('SELECT * FROM daily_hits ORDER BY 1, 2, 3');
  const before = await counted();
  const migration = fs.readFileSync(MIGRATION, 'utf8');
  await product.sql(`DELETE FROM daily_hits; ${migration.slice(migration.indexOf('WITH zones'))}`);
  expect(before.length).toBeGreaterThan(1);
  expect(await counted()).toEqual(before);
});

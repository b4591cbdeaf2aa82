// How long the overview takes over a million payments. See docs/performance.md.
import assert from 'node:assert/strict';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startServer } from '../test/support/server.js';
import { withDatabase, withInstallation } from './installation.js';
import { applyLoad, summarize } from './load.js';
import { decideOriginals, multiply } from './report-rows.js';
import { paymentSource } from './workload.js';

const ORIGINALS = 20_000;
const REPEATS = 9;
const TRAFFIC_SECONDS = 10;
const TARGET_MS = 1000;
const FILTERS = ['', 'direction=INBOUND', 'channel=POS', 'ruleFamily=custom'];

const { values: options } = parseArgs({
  options: { days: { type: 'string', default: '30' }, times: { type: 'string', default: '50' } },
});
const [days, times] = [Number(options.days), Number(options.times)];

async function timeOverview(call, filter = '') {
  const startMs = performance.now();
  const { summary } = await call('GET', `/reports/overview?days=${days}&${filter}`);
  return { ms: performance.now() - startMs, summary };
}

function rowOf(what, answers) {
  const sorted = answers.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  const { transactions, alerts } = answers.at(-1).summary;
  const ms = { 'median ms': sorted[Math.floor(sorted.length / 2)], 'slowest ms': sorted.at(-1) };
  const load = Number(os.loadavg()[0].toFixed(1));
  return { what, transactions, alerts: alerts.alerts, ...ms, load };
}

async function secondsToRollUp(client, startMs) {
  const behind = `SELECT FROM tenant_sequences JOIN report_cursors USING (organization_id)
    WHERE counted_through < last_sequence`;
  while ((await client.query(behind)).rowCount > 0) await sleep(250);
  return Math.round((performance.now() - startMs) / 1000);
}

async function assertExact(client, { summary }) {
  const { rows } = await client.query(`
    SELECT count(*)::int AS transactions, count(*) FILTER (WHERE flagged)::int AS flagged,
           round(sum(base_amount_minor) / 100, 2)::text AS value FROM transactions`);
  const { transactions, flagged, exact } = summary;
  assert.deepEqual({ transactions, flagged, value: exact.value }, rows[0]);
}

async function timeDuringTraffic({ url, apiKey, call }) {
  const load = { url, apiKey, nextPayment: paymentSource(), seconds: TRAFFIC_SECONDS };
  await applyLoad(load);
  const alone = summarize([await applyLoad(load)]);
  let beside;
  const traffic = applyLoad(load).then((run) => (beside = summarize([run])));
  const answers = [];
  while (!beside) answers.push((await Promise.all([timeOverview(call), sleep(1000)]))[0]);
  await traffic;
  const rates = [alone, beside].map(({ perSecond }) => Math.round(perSecond));
  console.log(`Decisions a second: ${rates[0]} alone, ${rates[1]} with an overview each second.`);
  return rowOf('during full traffic', answers);
}

await withInstallation(async ({ settings, server, apiKey, call }) => {
  const { url } = server;
  await call('PATCH', '/orgs/settings', { fxRates: { USD: '1550' } });
  await call('PATCH', '/orgs/case-creation-policy', { autoCreateCases: true });
  const large = [{ field: 'amount', operator: 'gte', value: 150_000 }];
  const labels = { name: 'Large', description: 'Raises the share of alerts', severity: 60 };
  const { data: rule } = await call('POST', '/rules', { ...labels, conditions: large });
  await call('PATCH', `/rules/${rule.id}/status`, { status: 'ACTIVE' });
  await decideOriginals({ url, apiKey }, ORIGINALS, days);

  const behind = await withDatabase(settings, async (client) => {
    await multiply(client, ORIGINALS, times);
    const startMs = performance.now();
    const answer = await timeOverview(call);
    console.log(`The roll-up caught up in ${await secondsToRollUp(client, startMs)} s.`);
    await assertExact(client, answer);
    return rowOf('before the roll-up', [answer]);
  });

  // The embedded database stops with its last user, so its buffers are emptied too.
  await server.stop();
  const restarted = await startServer({ ...settings, PORT: new URL(url).port });
  try {
    const first = await timeOverview(call);
    const rows = [rowOf('first after a restart', [first])];
    for (const filter of FILTERS) {
      const answers = [];
      while (answers.length < REPEATS) answers.push(await timeOverview(call, filter));
      rows.push(rowOf(filter || 'no filter', answers));
    }
    await withDatabase(settings, (client) => assertExact(client, first));
    console.table([behind, ...rows]);
    console.table([await timeDuringTraffic({ url, apiKey, call })]);
    if (rows.some((row) => row['slowest ms'] > TARGET_MS)) {
      console.error(`An overview took more than ${TARGET_MS} ms.`);
      process.exitCode = 1;
    }
  } finally {
    await restarted.stop();
  }
});

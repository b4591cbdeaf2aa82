// Decisions a second, beside the floor measured in the same run. See docs/performance.md.
import os from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { leaseEmbeddedDatabase } from '../dist/platform/database/embedded/lease.js';
import { runCommand, startServer } from '../test/support/server.js';
import { withInstallation } from './installation.js';
import { applyLoad, CONNECTIONS, summarize } from './load.js';
import { ACCOUNTS, paymentSource, RULES } from './workload.js';

const FLOOR_SERVER = fileURLToPath(new URL('floor-server.js', import.meta.url));
const WARM_UP_SECONDS = 5;
const ROUNDS = 3;

const { values: options } = parseArgs({
  options: { seconds: { type: 'string', default: '10' }, list: { type: 'string' } },
});

async function inspectDatabase(dataDir) {
  const lease = await leaseEmbeddedDatabase(dataDir, 'postgres');
  const client = new pg.Client(lease.address.url);
  await client.connect();
  const { rows } = await client.query(`
    SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
           current_setting('fsync') AS fsync, current_setting('synchronous_commit') AS commit,
           (SELECT count(*)::int FROM transactions) AS stored,
           (SELECT count(*)::int FROM alerts) AS alerts`);
  await client.end();
  await lease.close();
  return rows[0];
}

/** The two take turns, so that a change in the machine's speed falls on both. */
async function measure(servers, apiKey) {
  const targets = servers.map(({ url }) => ({ url, apiKey, nextPayment: paymentSource() }));
  const runs = targets.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    const seconds = round === 0 ? WARM_UP_SECONDS : Number(options.seconds);
    for (const [index, target] of targets.entries()) {
      runs[index].push(await applyLoad({ ...target, seconds }));
    }
  }
  return runs;
}

function report(floorRuns, decisionRuns, database) {
  const answered = decisionRuns.reduce((total, run) => total + run.latenciesMs.length, 0);
  if (database.stored < answered) throw new Error(`Stored ${database.stored} of ${answered}.`);
  const [floor, decisions] = [floorRuns, decisionRuns].map((runs) => summarize(runs.slice(1)));
  const row = ({ perSecond, p50Ms, p99Ms }) => ({
    'a second': Math.round(perSecond),
    'p50 ms': Number(p50Ms.toFixed(1)),
    'p99 ms': Number(p99Ms.toFixed(1)),
  });
  console.log(
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}`,
  );
  console.log(
    `Postgres ${database.version}, fsync ${database.fsync}, synchronous_commit ${database.commit}`,
  );
  console.log(`${CONNECTIONS} connections, ${ACCOUNTS} accounts, ${RULES.length} custom rules`);
  console.log(`${database.stored} decisions and ${database.alerts} alerts stored`);
  console.table({ floor: row(floor), decisions: row(decisions) });
  console.log(
    `Decisions run at ${(decisions.perSecond / floor.perSecond).toFixed(3)} x the floor.`,
  );
}

async function importList(settings) {
  const { code, stdout, stderr } = await runCommand(['lists', 'import', options.list], settings);
  if (code !== 0) throw new Error(stderr);
  console.log(stdout.trim());
}

await withInstallation(async ({ settings, server, apiKey }) => {
  if (options.list) await importList(settings);
  const floor = await startServer({}, [FLOOR_SERVER]);
  const [floorRuns, decisionRuns] = await measure([floor, server], apiKey).finally(floor.stop);
  report(floorRuns, decisionRuns, await inspectDatabase(settings.DATA_DIR));
});

// The whole product against its targets for speed, in one run. See docs/performance.md.
import fs from 'node:fs';
import os from 'node:os';
import { parseArgs } from 'node:util';
import { runCommand } from '../test/support/server.js';
import { importPayments } from './importing.js';
import { countStored, megabytesOf, withDatabase, withInstallation } from './installation.js';
import { applyLoad, CONNECTIONS } from './load.js';
import { measureBusyReceiver } from './measures/busy-receiver.js';
import { measureConsoleLists } from './measures/console-lists.js';
import { measureEvaluators } from './measures/evaluators.js';
import { measureGrowth } from './measures/growth.js';
import { measureHalfRate } from './measures/half-rate.js';
import { measureLongRun } from './measures/long-run.js';
import { measureNeighbours } from './measures/neighbours.js';
import { measureThroughput } from './measures/throughput.js';
import { FIFTY_RULES } from './rules.js';
import { brief, Scorecard } from './scorecard.js';
import { SDN_FILE } from './screening/reference-data.js';
import { ACCOUNTS, paymentSource } from './workload.js';

const { values: options } = parseArgs({
  options: {
    seconds: { type: 'string', default: '10' },
    list: { type: 'string', default: fs.existsSync(SDN_FILE) ? SDN_FILE : '' },
    payments: { type: 'string', default: '1000000' },
    minutes: { type: 'string', default: '10' },
    quick: { type: 'boolean' },
  },
});
const [seconds, payments, minutes] = [+options.seconds, +options.payments, +options.minutes];
const scorecard = new Scorecard();

async function loadList(settings) {
  if (!options.list) return console.log('No --list is given, so screening is not measured.');
  const { code, stdout, stderr } = await runCommand(['lists', 'import', options.list], settings);
  if (code !== 0) throw new Error(stderr);
  console.log(stdout.trim());
}

async function describeRun(settings) {
  const { rows } = await withDatabase(settings, (client) =>
    client.query(`
      SELECT split_part(current_setting('server_version'), ' ', 1) AS version,
             current_setting('fsync') AS fsync, current_setting('synchronous_commit') AS commit`),
  );
  const [{ version, fsync, commit }] = rows;
  console.log(
    `${os.availableParallelism()} cores of ${os.cpus()[0].model}, Node ${process.version}`,
  );
  console.log(`Postgres ${version}, fsync ${fsync}, synchronous_commit ${commit}`);
  console.log(
    `${CONNECTIONS} connections, ${ACCOUNTS} accounts, ${FIFTY_RULES.length} custom rules`,
  );
}

async function assertStored(settings, answered) {
  const { stored, alerts } = await countStored(settings);
  if (stored < answered) throw new Error(`Stored ${stored} of ${answered} answered payments.`);
  console.log(`${stored} decisions and ${alerts} alerts are stored.`);
}

async function measureEarly(target) {
  await applyLoad({ ...target, count: payments / 10 });
  const early = await measureThroughput(target, seconds);
  scorecard.atLeast('Decisions against the floor', early.ofFloor, 0.25, 'x');
  await measureHalfRate(
    target,
    { seconds: 3 * seconds, perSecond: early.perSecond / 2 },
    scorecard,
  );
  return early;
}

function measureAgainstSmall(large) {
  return withInstallation(async ({ settings, server, apiKey }) => {
    await loadList(settings);
    const small = { settings, url: server.url, apiKey, nextPayment: paymentSource() };
    await measureGrowth({ small, large, smallSize: payments / 10 }, scorecard);
  }, FIFTY_RULES);
}

await measureEvaluators(scorecard);
await withInstallation(async ({ settings, server, apiKey, call, logIn }) => {
  await describeRun(settings);
  await loadList(settings);
  let answered = 0;
  const target = {
    settings,
    url: server.url,
    apiKey,
    nextPayment: paymentSource(),
    onAnswer: () => answered++,
  };
  const early = await measureEarly(target);
  await assertStored(settings, answered);
  if (options.quick) return;

  await measureLongRun({ target, server, minutes }, scorecard);
  await logIn();
  const imported = await importPayments(call, target.nextPayment, payments - answered);
  await assertStored(settings, answered + imported);
  const late = await measureThroughput(target, seconds);
  console.log(`That is ${brief(late.perSecond / early.perSecond)} x its own earlier rate.`);
  await measureAgainstSmall(target);
  console.log(`The server now holds ${megabytesOf(server, 'VmRSS')} MB.`);
  await measureBusyReceiver(target, scorecard);
  await logIn();
  await measureConsoleLists({ call, payment: paymentSource()() }, scorecard);
  await measureNeighbours({ target, call }, scorecard);
}, FIFTY_RULES);
scorecard.print();

import { setTimeout as sleep } from 'node:timers/promises';
import { csvOf, startRun } from '../importing.js';
import { setUpOrganization } from '../installation.js';
import { applyLoad, summarize } from '../load.js';
import { collectOwnGarbage, startPacedClient } from '../paced-client.js';
import { FIFTY_RULES } from '../rules.js';
import { brief } from '../scorecard.js';
import { paymentSource } from '../workload.js';

const PACE = { perSecond: 50, seconds: 20 };
const QUIET_ACCOUNTS = 1_000;
const IMPORT_ROWS = 100_000;

/** Each starts its work, and gives the way to end it, which fails if it had ended by itself. */
const DISTURBANCES = { floods: flood, backtests: backtest, uploads: upload, imports: importFile };

function flood({ target }) {
  const load = applyLoad({ ...target, seconds: PACE.seconds + 1 });
  return () => load;
}

async function backtest({ call }) {
  const period = { startDate: '1970-01-01', endDate: '9999-12-31' };
  const owner = '/rules/catalog/high_value/backtests';
  const { data } = await call('POST', owner, period);
  return () => call('POST', `${owner}/${data.id}/cancel`);
}

/** From the first byte: the upload, and the checking and sorting of its rows. */
async function upload({ call, target }) {
  const run = startRun(call, await makeFile(target));
  return async () => call('POST', `${await run}/cancel`);
}

async function importFile({ call, target }) {
  const run = await startRun(call, await makeFile(target));
  for (;;) {
    const { data } = await call('GET', run);
    if (data.completedAt) throw new Error(`The import ended early: ${JSON.stringify(data)}`);
    if (data.validRows > 0) return () => call('POST', `${run}/cancel`);
    await sleep(250);
  }
}

async function makeFile({ nextPayment }) {
  const file = csvOf(nextPayment, IMPORT_ROWS);
  await collectOwnGarbage();
  return file;
}

export async function measureNeighbours(busy, scorecard) {
  const { url } = busy.target;
  const { apiKey } = await setUpOrganization(url, 'quiet', FIFTY_RULES);
  const quiet = startPacedClient({ url, apiKey, nextPayment: paymentSource(QUIET_ACCOUNTS) });
  try {
    await compareWithIdle(quiet, busy, scorecard);
  } finally {
    await quiet.stop();
  }
}

async function compareWithIdle(quiet, busy, scorecard) {
  await p99MsOf(await quiet.prepare({ ...PACE, seconds: 2 }));
  const idleMs = await p99MsOf(await quiet.prepare(PACE));
  console.log(`A quiet tenant's p99 when all is idle: ${brief(idleMs)} ms`);
  for (const [name, start] of Object.entries(DISTURBANCES)) {
    const send = await quiet.prepare(PACE);
    const end = await start(busy);
    const figure = await p99MsOf(send);
    await end();
    scorecard.atMost(`Its p99 while another ${name}`, figure, Math.max(3 * idleMs, 50), 'ms');
  }
}

async function p99MsOf(send) {
  return summarize([await send()]).p99Ms;
}

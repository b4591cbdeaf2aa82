import { setTimeout as sleep } from 'node:timers/promises';
import { csvOf, startRun } from '../importing.js';
import { setUpOrganization } from '../installation.js';
import { applyLoad, applyPace, summarize } from '../load.js';
import { FIFTY_RULES } from '../rules.js';
import { brief } from '../scorecard.js';
import { paymentSource } from '../workload.js';

const PACE = { perSecond: 50, seconds: 20 };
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
function upload({ call, target }) {
  const run = startRun(call, csvOf(target.nextPayment, IMPORT_ROWS));
  return async () => call('POST', `${await run}/cancel`);
}

async function importFile({ call, target }) {
  const run = await startRun(call, csvOf(target.nextPayment, IMPORT_ROWS));
  for (;;) {
    const { data } = await call('GET', run);
    if (data.completedAt) throw new Error(`The import ended early: ${JSON.stringify(data)}`);
    if (data.validRows > 0) return () => call('POST', `${run}/cancel`);
    await sleep(250);
  }
}

export async function measureNeighbours(busy, scorecard) {
  const { url } = busy.target;
  const { apiKey } = await setUpOrganization(url, 'quiet', FIFTY_RULES);
  const quiet = { url, apiKey, nextPayment: paymentSource(1_000), ...PACE };
  const p99Ms = async () => summarize([await applyPace(quiet)]).p99Ms;
  await applyPace({ ...quiet, seconds: 2 });
  const idleMs = await p99Ms();
  console.log(`A quiet tenant's p99 when all is idle: ${brief(idleMs)} ms`);
  for (const [name, start] of Object.entries(DISTURBANCES)) {
    const end = await start(busy);
    const figure = await p99Ms();
    await end();
    scorecard.atMost(`Its p99 while another ${name}`, figure, Math.max(3 * idleMs, 50), 'ms');
  }
}

import { fileURLToPath } from 'node:url';
import { startServer } from '../../test/support/server.js';
import { untilQuiet } from '../installation.js';
import { applyLoad, summarize } from '../load.js';
import { brief } from '../scorecard.js';
import { paymentSource } from '../workload.js';

const FLOOR_SERVER = fileURLToPath(new URL('../floor-server.js', import.meta.url));
const WARM_UP_SECONDS = 5;
const ROUNDS = 3;

/** The floor and the product take turns, so that a change in the machine's speed falls on both. */
export async function measureThroughput(target, seconds) {
  const server = await startServer({}, [FLOOR_SERVER]);
  const bare = { url: server.url, apiKey: target.apiKey, nextPayment: paymentSource() };
  const [floorRuns, decisionRuns] = [[], []];
  try {
    await applyLoad({ ...bare, seconds: WARM_UP_SECONDS });
    for (let round = 0; round < ROUNDS; round++) {
      await untilQuiet(target.settings);
      floorRuns.push(await applyLoad({ ...bare, seconds }));
      decisionRuns.push(await applyLoad({ ...target, seconds }));
    }
  } finally {
    await server.stop();
  }
  const [floor, decisions] = [summarize(floorRuns), summarize(decisionRuns)];
  console.table({ floor: rowOf(floor), decisions: rowOf(decisions) });
  return { perSecond: decisions.perSecond, ofFloor: decisions.perSecond / floor.perSecond };
}

function rowOf({ perSecond, p50Ms, p99Ms }) {
  return { 'a second': brief(perSecond), 'p50 ms': brief(p50Ms), 'p99 ms': brief(p99Ms) };
}

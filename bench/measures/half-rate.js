import { summarize } from '../load.js';
import { startPacedClient } from '../paced-client.js';
import { brief } from '../scorecard.js';

const TARGET_MS = 50;
/** Not counted: the client's new thread is slow until V8 has compiled its code. */
const LEAD_IN_SECONDS = 5;

export async function measureHalfRate(target, { seconds, perSecond }, scorecard) {
  const client = startPacedClient(target);
  try {
    const send = await client.prepare({ seconds: LEAD_IN_SECONDS + seconds, perSecond });
    const latenciesMs = (await send()).latenciesMs.slice(LEAD_IN_SECONDS * perSecond);
    const { p50Ms, p99Ms } = summarize([{ latenciesMs, seconds }]);
    console.log(`At half that rate, the median is ${brief(p50Ms)} ms.`);
    scorecard.atMost('p99 at half that rate', p99Ms, TARGET_MS, 'ms');
  } finally {
    await client.stop();
  }
}

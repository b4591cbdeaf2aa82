import { percentile, summarize } from '../load.js';
import { startPacedClient } from '../paced-client.js';
import { brief } from '../scorecard.js';

const TARGET_MS = 50;
/** The target is for the steady state: the client's code is compiled, and its connections are open. */
const LEAD_IN_SECONDS = 5;

export async function measureHalfRate(target, { seconds, perSecond }, scorecard) {
  const client = startPacedClient(target);
  try {
    const send = await client.prepare({ seconds: LEAD_IN_SECONDS + seconds, perSecond });
    const { latenciesMs } = await send();
    const steady = latenciesMs.slice(LEAD_IN_SECONDS * perSecond);
    const { p50Ms, p99Ms } = summarize([{ latenciesMs: steady, seconds }]);
    console.log(`At half that rate, the median is ${brief(p50Ms)} ms.`);
    console.log(`With the lead-in counted, the p99 is ${brief(percentile(latenciesMs, 0.99))} ms.`);
    scorecard.atMost('p99 at half that rate', p99Ms, TARGET_MS, 'ms');
  } finally {
    await client.stop();
  }
}

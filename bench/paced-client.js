// A tenant's backend on a thread of its own, so that making other load does not delay it.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { applyPace } from './load.js';

const SWEEPING_MS = 500;

export function startPacedClient({ url, apiKey, nextPayment, onAnswer }) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { url, apiKey } });
  const ask = async (message) => {
    worker.postMessage(message);
    const [answer] = await once(worker, 'message');
    return answer;
  };
  /** Makes the payments, and gives the way to send them as `applyPace` does. */
  const prepare = async ({ seconds, perSecond }) => {
    const length = Math.ceil(seconds * perSecond);
    await ask({ bodies: Array.from({ length }, () => JSON.stringify(nextPayment())) });
    await collectOwnGarbage();
    return async () => {
      const run = await ask({ pace: { seconds, perSecond } });
      run.latenciesMs.forEach(() => onAnswer?.());
      return run;
    };
  };
  return { prepare, stop: () => worker.terminate() };
}

/**
 * The benchmark's own collections would take both cores for a third of a second, and be charged to the
 * product. So it collects before it measures, and `npm run bench` has V8 mark its heap on one thread.
 */
export async function collectOwnGarbage() {
  globalThis.gc();
  await sleep(SWEEPING_MS);
}

function obeyMainThread() {
  let bodies = [];
  const nextPayment = () => JSON.parse(bodies.pop());
  parentPort.on('message', async (message) => {
    if (message.bodies) bodies = message.bodies.reverse();
    const { pace } = message;
    parentPort.postMessage(pace && (await applyPace({ ...workerData, ...pace, nextPayment })));
  });
}

if (!isMainThread) obeyMainThread();

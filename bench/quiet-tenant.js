// A tenant's backend on a thread of its own, so that making another's load does not delay it.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { applyPace, summarize } from './load.js';
import { paymentSource } from './workload.js';

const ACCOUNTS = 1_000;

export function startQuietTenant({ url, apiKey }) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { url, apiKey } });
  return {
    async p99MsAt(pace) {
      worker.postMessage(pace);
      const [p99Ms] = await once(worker, 'message');
      return p99Ms;
    },
    stop: () => worker.terminate(),
  };
}

if (!isMainThread) {
  const target = { ...workerData, nextPayment: paymentSource(ACCOUNTS) };
  parentPort.on('message', async (pace) => {
    parentPort.postMessage(summarize([await applyPace({ ...target, ...pace })]).p99Ms);
  });
}

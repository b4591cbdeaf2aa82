import { setTimeout as sleep } from 'node:timers/promises';
import autocannon from 'autocannon';
import { Agent } from 'undici';

export const CONNECTIONS = 32;
const ROUTE = '/api/v1/transactions';
// It shares the cores with the product, and takes less of them than Node's own client does.
const agent = new Agent({ connections: 1000 });

function headersFor(apiKey, payment) {
  return { 'content-type': 'application/json', 'x-api-key': apiKey, 'idempotency-key': payment.id };
}

/** Sends new payments as fast as they are answered, for `seconds` or until `count` are. */
export async function applyLoad({ url, apiKey, nextPayment, seconds, count, onAnswer }) {
  const latenciesMs = [];
  const setupRequest = (request) => {
    const payment = nextPayment();
    return { ...request, headers: headersFor(apiKey, payment), body: JSON.stringify(payment) };
  };
  const startMs = performance.now();
  let lastAnswerMs = startMs;
  const run = autocannon({
    url: url + ROUTE,
    connections: CONNECTIONS,
    timeout: 60,
    ...(count ? { amount: Math.max(count, CONNECTIONS) } : { duration: seconds }),
    requests: [{ method: 'POST', setupRequest }],
  });
  run.on('response', (_client, _status, _bytes, latencyMs) => {
    latenciesMs.push(latencyMs);
    lastAnswerMs = performance.now();
    onAnswer?.();
  });
  const { errors, non2xx, duration } = await run;
  if (errors + non2xx > 0) throw new Error(`${errors} requests failed and ${non2xx} were refused.`);
  // Autocannon sees that a count is reached only at its next whole second.
  return { latenciesMs, seconds: count ? (lastAnswerMs - startMs) / 1000 : duration };
}

/**
 * Sends payments on a timetable, whether or not earlier ones are answered. Each is timed from when
 * it was due, so a stall counts against every payment that it delays.
 */
export async function applyPace({ nextPayment, seconds, perSecond, ...target }) {
  const startMs = performance.now();
  const answers = [];
  while (answers.length < perSecond * seconds) {
    const dueMs = startMs + (answers.length * 1000) / perSecond;
    while (performance.now() < dueMs) await sleep(dueMs - performance.now());
    const answer = post(target, nextPayment()).then(() => performance.now() - dueMs);
    answer.catch(() => undefined);
    answers.push(answer);
  }
  return { latenciesMs: await Promise.all(answers), seconds };
}

/** Any answer but 200 fails the run. */
export function post({ url, apiKey, onAnswer }, payment) {
  const headers = headersFor(apiKey, payment);
  const body = JSON.stringify(payment);
  return new Promise((resolve, reject) => {
    const onHeaders = (status) => {
      if (status !== 200) reject(new Error(`A payment got ${status}.`));
      else onAnswer?.();
    };
    agent.dispatch(
      { origin: url, path: ROUTE, method: 'POST', headers, body },
      { onConnect() {}, onHeaders, onData() {}, onComplete: resolve, onError: reject },
    );
  });
}

export async function millisecondsOf(work) {
  const startMs = performance.now();
  await work();
  return performance.now() - startMs;
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export function summarize(runs) {
  const latenciesMs = runs.flatMap((run) => run.latenciesMs);
  const seconds = runs.reduce((total, run) => total + run.seconds, 0);
  return {
    perSecond: latenciesMs.length / seconds,
    p50Ms: percentile(latenciesMs, 0.5),
    p99Ms: percentile(latenciesMs, 0.99),
  };
}

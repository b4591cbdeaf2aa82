import autocannon from 'autocannon';

export const CONNECTIONS = 32;

/** Sends new payments as fast as they are answered. Any answer but 200 fails the run. */
export async function applyLoad({ url, apiKey, nextPayment, seconds }) {
  const latenciesMs = [];
  const setupRequest = (request) => {
    const payment = nextPayment();
    const credentials = { 'x-api-key': apiKey, 'idempotency-key': payment.id };
    const headers = { 'content-type': 'application/json', ...credentials };
    return { ...request, headers, body: JSON.stringify(payment) };
  };
  const run = autocannon({
    url: `${url}/api/v1/transactions`,
    connections: CONNECTIONS,
    duration: seconds,
    requests: [{ method: 'POST', setupRequest }],
  });
  run.on('response', (_client, _status, _bytes, latencyMs) => latenciesMs.push(latencyMs));
  const { errors, non2xx, duration } = await run;
  if (errors + non2xx > 0) throw new Error(`${errors} requests failed and ${non2xx} were refused.`);
  return { latenciesMs, seconds: duration };
}

export function summarize(runs) {
  const latenciesMs = runs.flatMap((run) => run.latenciesMs).sort((a, b) => a - b);
  const percentile = (share) => latenciesMs[Math.ceil(share * latenciesMs.length) - 1];
  const seconds = runs.reduce((total, run) => total + run.seconds, 0);
  return {
    perSecond: latenciesMs.length / seconds,
    p50Ms: percentile(0.5),
    p99Ms: percentile(0.99),
  };
}

import { millisecondsOf, percentile, post } from '../load.js';
import { brief } from '../scorecard.js';
import { BUSY_MERCHANT } from '../workload.js';

const PAYMENTS = 3_000;

/** One payment at a time, from the usual mix, so that no batch hides a slow one. */
export async function measureBusyReceiver(target, scorecard) {
  const [busy, ordinary] = [[], []];
  for (let count = 0; count < PAYMENTS; count++) {
    const payment = target.nextPayment();
    const ms = await millisecondsOf(() => post(target, payment));
    if (payment.receiver === BUSY_MERCHANT) busy.push(ms);
    else if (payment.channel === 'POS') ordinary.push(ms);
  }
  const [busyMs, ordinaryMs] = [percentile(busy, 0.5), percentile(ordinary, 0.5)];
  console.log(
    `Median: ${brief(busyMs)} ms to the busy merchant, ${brief(ordinaryMs)} ms to others.`,
  );
  scorecard.atMost('The busy receiver against an ordinary one', busyMs / ordinaryMs, 2, 'x');
}

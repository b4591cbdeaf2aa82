import { eventually } from '../support/eventually.js';
import { seededRandom } from '../support/specimens/random.js';
import { countHalfDone, untilEachInstanceAnswers, untilWorkIsHalfDone } from './progress.js';
import { CUT_OFF } from './workload/caller.js';

const DECISIONS_WITHOUT_REDIS = 50;
const REFUSALS_WITHOUT_POSTGRES = 20;

/** Counts the calls that were in flight as the fault struck, and ended that way. */
async function strike(run, failure, fault) {
  await run.workload.rush();
  const calls = run.workload.caller.inFlight;
  await fault();
  await eventually(() => expect(calls.filter(({ outcome }) => !outcome).length).toBe(0));
  return { 'calls that it failed': calls.filter(({ outcome }) => outcome === failure).length };
}

async function kill(run, instances) {
  await untilWorkIsHalfDone(run);
  return killNow(run, instances);
}

async function killNow(run, instances) {
  const met = await strike(run, CUT_OFF, () => Promise.all(instances.map((one) => one.kill())));
  const halfDone = await countHalfDone(run);
  await Promise.all(instances.map((one) => one.start()));
  return { ...met, ...halfDone };
}

/** Postgres stays away until every caller has its 503, so none can pass by outwaiting it. */
async function withoutPostgres(run, { take, giveBack }) {
  let since;
  await untilWorkIsHalfDone(run);
  try {
    const met = await strike(run, 503, async () => {
      await take();
      since = performance.now();
    });
    const refused = await untilEachInstanceAnswers(run, since, 503, REFUSALS_WITHOUT_POSTGRES);
    for (const { outcome, code, retryAfter } of refused)
      expect([outcome, code, retryAfter]).toEqual([503, 'database_unavailable', '1']);
    return { ...met, 'payments refused meanwhile': refused.length };
  } finally {
    if (since) await giveBack();
  }
}

function restartPostgres(run, mode) {
  const { postgres } = run.rig;
  return withoutPostgres(run, {
    take: () => postgres.stop(mode),
    giveBack: () => postgres.start(),
  });
}

function freezePostgres(run) {
  const { postgres } = run.rig;
  return withoutPostgres(run, { take: () => postgres.freeze(), giveBack: () => postgres.thaw() });
}

async function stopRedis(run, meanwhile = async () => ({})) {
  const { redis } = run.rig;
  await untilWorkIsHalfDone(run);
  const jobs = await redis.countRunningJobs();
  const since = performance.now();
  await redis.stop();
  try {
    const met = await meanwhile();
    await untilEachInstanceAnswers(run, performance.now(), 200, DECISIONS_WITHOUT_REDIS);
    const sent = run.workload.caller.since(since, 'payment');
    const outcomes = sent.map(({ outcome }) => outcome).filter((outcome) => outcome !== CUT_OFF);
    expect(new Set(outcomes)).toEqual(new Set([200]));
    return { ...met, 'running jobs lost': jobs, 'payments decided meanwhile': outcomes.length };
  } finally {
    await redis.start();
  }
}

async function emptyRedis({ rig }, queue) {
  return { 'waiting jobs lost': await rig.redis.emptyUnder(queue) };
}

async function stallReceiver(run) {
  const { receiver } = run.rig;
  const since = performance.now();
  receiver.isStalled = true;
  try {
    await eventually(() => expect(receiver.abandoned).toBeGreaterThan(0));
  } finally {
    receiver.isStalled = false;
  }
  const sent = run.workload.caller.since(since, 'payment');
  expect(new Set(sent.map(({ outcome }) => outcome))).toEqual(new Set([200]));
  return { 'callbacks timed out': receiver.abandoned, 'payments decided meanwhile': sent.length };
}

/** Each does its harm, undoes it, and gives counts of the work that it met. */
const FAULTS = {
  'the first instance is killed': (run) => kill(run, run.rig.instances.slice(0, 1)),
  'the second instance is killed': (run) => kill(run, run.rig.instances.slice(1)),
  'Postgres is restarted': (run) => restartPostgres(run, 'fast'),
  'Postgres stops at once, and recovers from its log': (run) => restartPostgres(run, 'immediate'),
  'Postgres freezes': freezePostgres,
  'the receiver stalls': stallReceiver,
};

const REDIS_FAULTS = {
  'Redis is emptied of an outbox job': (run) => emptyRedis(run, 'webhook-intake'),
  'Redis is emptied of a callback job': (run) => emptyRedis(run, 'webhook-deliveries'),
  'Redis is stopped': (run) => stopRedis(run),
  // No import starts without Redis, so this cannot wait for one to be half done.
  'both instances are killed, and start without Redis': (run) =>
    stopRedis(run, () => killNow(run, run.rig.instances)),
};

/** Every fault once, in an order and after pauses that the seed chooses. */
export function scheduleFaults(seed, { usesRedis }) {
  const random = seededRandom(`${seed} faults`);
  return Object.entries({ ...FAULTS, ...(usesRedis && REDIS_FAULTS) })
    .map(([name, inflict]) => ({
      name,
      inflict,
      place: random.between(0, 1),
      pauseMs: random.between(0, 1_000),
    }))
    .sort((a, b) => a.place - b.place);
}

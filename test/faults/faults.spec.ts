import { setTimeout as sleep } from 'node:timers/promises';
import { PROMISES } from './checks/promises.js';
import { scheduleFaults } from './faults.js';
import { untilAllWorkMoves, untilDrained } from './progress.js';
import { Rig } from './rig/rig.js';
import { CUT_OFF } from './workload/caller.js';
import { Workload } from './workload/workload.js';

const SEED = process.env.FAULT_SEED || '1';
/** By chance a fault can fall between two pieces of work. It is then inflicted again. */
const MAX_TRIES = 3;
const PROBLEMS_SHOWN = 10;

const rig = new Rig(process.env.FAULT_QUEUES !== 'postgres');
const workload = new Workload(SEED);
const run = { rig, workload };
const print = (line) => process.stderr.write(`${line}\n`);

beforeAll(async () => {
  print(`FAULT_SEED=${SEED}`);
  await rig.start();
  await workload.start(rig);
  await untilAllWorkMoves(run);
});
afterAll(() => Promise.all([workload.abandon(), rig.destroy()]));

describe('work goes on, or resumes unaided, when', () => {
  test.each(scheduleFaults(SEED, rig))('$name', async ({ name, inflict, pauseMs }) => {
    let counts = [0];
    for (let tries = 0; tries < MAX_TRIES && counts.includes(0); tries++) {
      await sleep(pauseMs);
      const met = await inflict(run);
      print(`${name}: ${JSON.stringify(met)}`);
      counts = Object.values(met);
      await untilAllWorkMoves(run);
    }
    expect(counts).not.toContain(0);
  });
});

describe('afterwards', () => {
  beforeAll(() => workload.finish());

  test('all background work gets done', () => untilDrained(run));

  test('no instance crashed, and no call hung or met an internal error', () => {
    const isExpected = ({ outcome }) => [200, 201, 409, 503, CUT_OFF].includes(outcome);
    const unexpected = workload.caller.attempts
      .filter((attempt) => !isExpected(attempt))
      .map(({ kind, outcome, instance, requestId }) => [kind, outcome, instance.logOf(requestId)]);
    expect(rig.instances.flatMap(({ crashes }) => crashes)).toEqual([]);
    expect(workload.errors).toEqual([]);
    expect(unexpected.slice(0, PROBLEMS_SHOWN)).toEqual([]);
  });

  test('there was work of every kind to lose', async () => {
    const { payments, settlements, imports, verifications } = workload.journal;
    const [stored] = await rig.postgres.sql(`SELECT
      (SELECT count(*)::int FROM verifications WHERE runs > 1) AS "verifications run again",
      (SELECT count(*)::int FROM wallet_holds WHERE status = 'released') AS "holds released",
      (SELECT count(*)::int FROM webhook_deliveries WHERE attempt_count > 1) AS "callbacks retried",
      (SELECT count(*)::int FROM audit_entries) AS "audit entries"`);
    const counts = {
      payments: payments.length,
      'payments repeated': payments.filter(({ answers }) => answers.length > 1).length,
      settlements: settlements.length,
      'imported rows': imports.flatMap(({ rows }) => rows).length,
      verifications: verifications.length,
      ...stored,
    };
    const refusals = workload.caller.attempts.filter(({ outcome }) => outcome === 503);
    const waitsMs = refusals.map(({ sentAt, endedAt }) => Math.round(endedAt - sentAt));
    waitsMs.sort((a, b) => a - b);
    print(JSON.stringify(counts));
    print(
      `A 503 took ${waitsMs[waitsMs.length >> 1]} ms as a rule, and ${waitsMs.at(-1)} at most.`,
    );
    expect(Object.values(counts)).not.toContain(0);
  });

  describe.each(PROMISES)('$name', ({ check, harms }) => {
    test('as the check finds', async () => {
      expect((await findProblems(check)).slice(0, PROBLEMS_SHOWN)).toEqual([]);
    });

    test.each(harms)('and the check would notice %s', async (_name, harm, problem) => {
      expect(await findProblems(check, harm)).toContainEqual(expect.stringMatching(problem));
    });
  });
});

/** A harm is done with triggers off, in a transaction that is never committed. */
function findProblems(check, harm?) {
  return rig.postgres.session(async (sql) => {
    const { accepted: callbacks, secret } = rig.receiver;
    const masterKey = rig.settings.MASTER_KEY;
    const evidence = { sql, journal: workload.journal, callbacks, secret, masterKey };
    await sql('BEGIN; SET LOCAL session_replication_role = replica');
    await harm?.(evidence);
    return check(evidence);
  });
}

import { eventually } from '../support/eventually.js';

async function measure({ rig, workload }) {
  const [{ rows }] = await rig.postgres.sql(
    'SELECT coalesce(sum(valid_rows), 0)::int AS rows FROM import_runs',
  );
  const { verifications, ruleIds } = workload.journal;
  return {
    importedRows: rows,
    callbacks: rig.receiver.accepted.length,
    verifications: verifications.length,
    rules: ruleIds.length,
  };
}

/** Waits until each instance has decided a payment, and every other kind of work has moved on. */
export async function untilAllWorkMoves(run) {
  const [start, before] = [performance.now(), await measure(run)];
  await untilEachInstanceAnswers(run, start, 200);
  await eventually(async () => {
    const now = await measure(run);
    expect(Object.keys(now).filter((kind) => now[kind] === before[kind])).toEqual([]);
  });
}

/** Gives the payments that were sent since then, once each instance has answered some that way. */
export function untilEachInstanceAnswers({ rig, workload }, since, status, count = 5) {
  return eventually(() => {
    const attempts = workload.caller.since(since, 'payment');
    for (const instance of rig.instances) {
      const answered = attempts.filter(
        (one) => one.instance === instance && one.outcome === status,
      );
      expect(answered.length).toBeGreaterThanOrEqual(count);
    }
    return attempts;
  });
}

export async function countHalfDone({ rig }) {
  const [counts] = await rig.postgres.sql(`SELECT
    (SELECT count(*)::int FROM import_runs
     WHERE valid_rows BETWEEN 1 AND total_rows - 1) AS "imports partly stored",
    (SELECT count(*)::int FROM wallet_holds WHERE status = 'reserved') AS "prices reserved"`);
  return counts;
}

export function untilWorkIsHalfDone(run) {
  return eventually(async () => expect(Object.values(await countHalfDone(run))).not.toContain(0));
}

/** Waits until nothing is left to do in the background. */
export function untilDrained({ rig }) {
  return eventually(async () => {
    // A callback that has failed twice waits five minutes. This stands in for that time.
    await rig.postgres.sql(`
      UPDATE webhook_deliveries SET next_attempt_at = now()
      WHERE status = 'PENDING' AND attempt_count >= 2`);
    const left = await rig.postgres.sql(`
      SELECT 'event for ' || subscriber AS work FROM outbox_events
      UNION SELECT 'callback' FROM webhook_deliveries WHERE status = 'PENDING'
      UNION SELECT 'import' FROM import_runs WHERE completed_at IS NULL
      UNION SELECT 'verification' FROM verifications WHERE status = 'pending'`);
    expect(left).toEqual([]);
  });
}

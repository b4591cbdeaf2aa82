import pg from 'pg';
import { eventually } from '../support/eventually.js';
import { csvOf, endOf, IMPORTS, inspect, startRun } from '../support/imports.js';
import { at, party, payment, times } from '../support/payments.js';
import { describeOnPostgres, useProduct } from '../support/product.js';

const ROWS = 100;
const BATCH_ROWS = 2;
/** The first row of the batch that is stalled. */
const STALLED_ROW = 10;
const SENT = 'history.senderOut.count.1d';

const LOCK_ROW = 'SELECT pg_advisory_xact_lock(hashtext($1))';
const LOCK_TENANT = 'SELECT FROM tenant_sequences WHERE organization_id = $1 FOR UPDATE';

describeOnPostgres('an import whose batch is stalled', () => {
  const product = useProduct({ settings: { IMPORT_BATCH_ROWS: String(BATCH_ROWS) } });
  const blockers = [];

  // Storing a payment waits while a test holds the lock that is named by its id.
  beforeAll(() =>
    product.sql(`
      CREATE FUNCTION wait_for_test() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN PERFORM pg_advisory_xact_lock(hashtext(NEW.external_id)); RETURN NEW; END';
      CREATE TRIGGER wait_for_test BEFORE INSERT ON transactions
        FOR EACH ROW EXECUTE FUNCTION wait_for_test()`),
  );
  afterEach(() => Promise.all(blockers.splice(0).map((blocker) => blocker.end())));

  /** Asks for a lock on a connection of its own, and keeps it until it is released. */
  async function askFor(statement, value) {
    const blocker = new pg.Client(product.settings.DATABASE_URL);
    blockers.push(blocker);
    await blocker.connect();
    await blocker.query('BEGIN');
    const granted = blocker.query(statement, [value]);
    return { pid: blocker.processID, granted, release: () => blocker.query('ROLLBACK') };
  }

  function waitingFor({ pid }) {
    const query = 'SELECT pid FROM pg_stat_activity WHERE $1 = ANY(pg_blocking_pids(pid))';
    return product.sql(query, [pid]);
  }

  function whoComesToWaitFor(session) {
    return eventually(async () => {
      const [waiter] = await waitingFor(session);
      expect(waiter).toBeDefined();
      return waiter;
    });
  }

  /** One account's payments, with a batch that has been evaluated and cannot be stored. */
  async function stalledRun() {
    const tenant = await product.register();
    await tenant.activateRule({ conditions: [{ field: SENT, operator: 'gt', value: 2 * ROWS }] });
    const sender = party();
    const payments = times(ROWS, (index) => payment({ sender, timestamp: at(index) }));
    const stall = await askFor(LOCK_ROW, payments[STALLED_ROW].id);
    await stall.granted;
    const run = await startRun(tenant, await inspect(tenant, csvOf(payments)));
    const batch = await whoComesToWaitFor(stall);
    return { tenant, sender, payments, run, stall, batch };
  }

  /** Lets the stalled batch commit, and keeps a later one waiting for the tenant's lock. */
  async function stallBeforeLock({ tenant, stall, batch }) {
    const turn = await askFor(LOCK_TENANT, tenant.organizationId);
    await whoComesToWaitFor(batch);
    await stall.release();
    await turn.granted;
    await whoComesToWaitFor(turn);
    return turn;
  }

  async function cancel({ tenant, run }) {
    return (await tenant.post(`${IMPORTS}/${run.id}/cancel`).expect(200)).body.data;
  }

  /** How many payments the account's next one finds before it, with only memory to go by. */
  async function countInMemory({ tenant, sender }) {
    const emptyIndex = 'DELETE FROM history_entries WHERE organization_id = $1';
    await product.sql(emptyIndex, [tenant.organizationId]);
    const { transactionId } = await tenant.decide(payment({ sender, timestamp: at(ROWS) }));
    return (await tenant.detail(transactionId)).facts[SENT] - 1;
  }

  async function leaseOf({ run }) {
    const [lease] = await product.sql(
      `SELECT lease_id AS id, due_at AS "endsAt", due_at <= now() AS "isOver"
       FROM import_runs WHERE id = $1`,
      [run.id],
    );
    return lease;
  }

  test('a cancel waits for the batch under way, and the cached history counts it', async () => {
    const stalled = await stalledRun();
    const canceling = cancel(stalled);
    await whoComesToWaitFor(stalled.batch);
    await stalled.stall.release();
    const { status, validRows } = await canceling;
    expect(status).toBe('CANCELED');
    expect(validRows).toBeGreaterThanOrEqual(STALLED_ROW + BATCH_ROWS);
    expect(await countInMemory(stalled)).toBe(validRows);
  });

  test('a cancel stops a batch that has not begun, and the cached history is kept', async () => {
    const stalled = await stalledRun();
    const turn = await stallBeforeLock(stalled);
    const { validRows } = await cancel(stalled);
    await turn.release();
    expect(await countInMemory(stalled)).toBe(validRows);
  });

  test('its lease is renewed while the batch waits for the tenant', async () => {
    const stalled = await stalledRun();
    const turn = await stallBeforeLock(stalled);
    const first = await leaseOf(stalled);
    await eventually(async () => expect((await leaseOf(stalled)).endsAt).not.toEqual(first.endsAt));
    expect(await leaseOf(stalled)).toMatchObject({ id: first.id, isOver: false });
    await turn.release();
    expect(await endOf(stalled.tenant, stalled.run)).toMatchObject({ validRows: ROWS });
  });

  test('a batch that outlasts the lease keeps the run, and renews it as it commits', async () => {
    const stalled = await stalledRun();
    const { tenant, payments, run, stall, batch } = stalled;
    const { id } = await leaseOf(stalled);
    const nextStall = await askFor(LOCK_ROW, payments[STALLED_ROW + BATCH_ROWS].id);
    await eventually(async () => expect((await leaseOf(stalled)).isOver).toBe(true));
    // Each renewal that queued behind the batch would take a connection from the pool.
    expect(await waitingFor(batch)).toEqual([]);

    await stall.release();
    await whoComesToWaitFor(nextStall);
    expect(await leaseOf(stalled)).toMatchObject({ id, isOver: false });
    await nextStall.release();
    expect(await endOf(tenant, run)).toMatchObject({ validRows: ROWS, duplicateRows: 0 });
  });
});

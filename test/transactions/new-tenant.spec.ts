import { eventually } from '../support/eventually.js';
import { csvOf, importFile } from '../support/imports.js';
import { at, payment, times } from '../support/payments.js';
import { describeOnPostgres, useProduct } from '../support/product.js';

const ROWS = 3_000;

describeOnPostgres('a tenant that the statistics have not yet seen', () => {
  const product = useProduct({ settings: { IMPORT_BATCH_ROWS: '100' } });

  async function importAsNewTenant() {
    const rows = times(ROWS, (index) => payment({ timestamp: at(index) }));
    expect((await importFile(await product.register(), csvOf(rows))).validRows).toBe(ROWS);
  }

  // A connection reports its counts when it ends.
  async function stopAndCountReads(rowsStored) {
    await product.servers.pop().stop();
    return eventually(async () => {
      const connections = await product.sql(`
        SELECT pid FROM pg_stat_activity WHERE datname = current_database()
          AND backend_type = 'client backend' AND pid <> pg_backend_pid()`);
      expect(connections).toEqual([]);
      const [{ inserted, fetched }] = await product.sql(`
        SELECT n_tup_ins::int AS inserted, idx_tup_fetch::int AS fetched
        FROM pg_stat_user_tables WHERE relname = 'transactions'`);
      expect(inserted).toBe(rowsStored);
      return fetched;
    });
  }

  test('does not read all its payments to decide each one', async () => {
    await product.sql('ALTER TABLE transactions SET (autovacuum_enabled = false)');
    await importAsNewTenant();
    // These are left out: a plan made for the empty table may use any index, and lasts a second.
    const readsBefore = await stopAndCountReads(ROWS);
    await product.sql('ANALYZE');

    await product.startInstance();
    await importAsNewTenant();

    const reads = (await stopAndCountReads(2 * ROWS)) - readsBefore;
    // Reading them all for each payment would be millions. Background work reads them a few times.
    expect(reads).toBeLessThan(10 * ROWS);
  });
});

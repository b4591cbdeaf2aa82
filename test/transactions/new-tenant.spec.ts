import { eventually } from '../support/eventually.js';
import { csvOf, importFile } from '../support/imports.js';
import { at, payment, times } from '../support/payments.js';
import { describeOnPostgres, useProduct } from '../support/product.js';

const ROWS = 3_000;

describeOnPostgres('a tenant that the statistics have not yet seen', () => {
  const product = useProduct({ settings: { IMPORT_BATCH_ROWS: '100' } });

  test('does not read all its payments to decide each one', async () => {
    const load = async () => {
      const rows = times(ROWS, (index) => payment({ timestamp: at(index) }));
      expect((await importFile(await product.register(), csvOf(rows))).validRows).toBe(ROWS);
    };
    await product.sql('ALTER TABLE transactions SET (autovacuum_enabled = false)');
    await load();
    await product.sql('ANALYZE');
    await load();

    // A connection reports its counts when it ends.
    await product.servers[0].stop();
    const rowsRead = await eventually(async () => {
      const [{ inserted, fetched }] = await product.sql(`
        SELECT n_tup_ins::int AS inserted, idx_tup_fetch::int AS fetched
        FROM pg_stat_user_tables WHERE relname = 'transactions'`);
      expect(inserted).toBe(2 * ROWS);
      return fetched;
    });
    // Reading them all for each payment would be millions. Background work reads them a few times.
    expect(rowsRead).toBeLessThan(100 * ROWS);
  });
});

import {
  csvOf,
  endOf,
  importedBy,
  IMPORTS,
  inspect,
  runWhen,
  startRun,
} from '../support/imports.js';
import { at, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const ROWS = 600;

const product = useProduct({ settings: { IMPORT_BATCH_ROWS: '2' } });

/** Newest first, so that a checkpoint cannot be a line of the file. */
async function runUnderWay() {
  const tenant = await product.register();
  const payments = times(ROWS, (index) => payment({ timestamp: at(index) }));
  const started = await startRun(tenant, await inspect(tenant, csvOf(payments.toReversed())));
  const run = await runWhen(tenant, started, ({ validRows }) => validRows > 0);
  return { tenant, payments, run, path: `${IMPORTS}/${run.id}` };
}

async function expectWhole({ tenant, payments, run }) {
  const counts = { validRows: ROWS, processedRows: ROWS, duplicateRows: 0 };
  expect(await endOf(tenant, run)).toMatchObject({ status: 'COMPLETED', ...counts });
  const accepted = await product.sql(
    'SELECT external_id FROM transactions WHERE import_id = $1 ORDER BY sequence',
    [run.id],
  );
  expect(accepted.map((row) => row.external_id)).toEqual(payments.map(({ id }) => id));
}

test('a canceled run keeps exactly the rows that it counts, and a retry adds the rest', async () => {
  const underWay = await runUnderWay();
  const { tenant, run, path } = underWay;
  for (const refused of ['retry', 'purge-payload'])
    await tenant.post(`${path}/${refused}`).expect(409);
  await tenant.delete(path).expect(409);
  const { data: canceled } = (await tenant.post(`${path}/cancel`).expect(200)).body;
  expect(canceled).toMatchObject({ status: 'CANCELED', totalRows: ROWS });
  expect(canceled.validRows).toBeLessThan(ROWS);
  await tenant.decide(payment());
  expect(await importedBy(tenant, run)).toHaveLength(canceled.validRows);

  expect((await tenant.post(`${path}/retry`).expect(200)).body.data.completedAt).toBeNull();
  await expectWhole(underWay);
  for (const refused of ['cancel', 'retry']) await tenant.post(`${path}/${refused}`).expect(409);
});

test('a purged run cannot be retried', async () => {
  const { tenant, path } = await runUnderWay();
  await tenant.post(`${path}/cancel`).expect(200);
  await tenant.post(`${path}/purge-payload`).expect(200);
  expect((await tenant.post(`${path}/retry`).expect(409)).body.code).toBe('payload_purged');
  expect(
    await product.sql('SELECT id FROM import_files WHERE organization_id = $1', [
      tenant.organizationId,
    ]),
  ).toEqual([]);
});

test('a run that the database refuses fails, and a retry goes on from its checkpoint', async () => {
  const underWay = await runUnderWay();
  const { tenant, run, path, payments } = underWay;
  await product.sql(
    `ALTER TABLE transactions ADD CONSTRAINT fault CHECK (external_id <> '${payments.at(-1).id}')`,
  );
  expect(await endOf(tenant, run)).toMatchObject({ status: 'FAILED', validRows: ROWS - 2 });
  await product.sql('ALTER TABLE transactions DROP CONSTRAINT fault');
  await tenant.post(`${path}/retry`).expect(200);
  await expectWhole(underWay);
});

test('a run whose process is killed is finished by the next, with no row lost or doubled', async () => {
  const underWay = await runUnderWay();
  await product.servers.shift().stop('SIGKILL');
  underWay.tenant.url = (await product.startInstance()).url;
  const [{ valid_rows }] = await product.sql('SELECT valid_rows FROM import_runs WHERE id = $1', [
    underWay.run.id,
  ]);
  expect(valid_rows).toBeLessThan(ROWS);
  await expectWhole(underWay);
});

import 'reflect-metadata';
import fs from 'node:fs';
import path from 'node:path';
import { readArchive, writeArchive } from '../../src/platform/backup/archive.js';
import { migrate } from '../../src/platform/database/migrate.js';
import { fullTenant } from '../support/full-tenant.js';
import { describeWithMinio, startMinio } from '../support/minio.js';
import { party, payment } from '../support/payments.js';
import { describeOnPostgres, Product, temporaryFolder, useProduct } from '../support/product.js';
import { ALLOW_LOOPBACK } from '../support/receiver.js';
import { runCommand } from '../support/server.js';

const original = useProduct({ settings: ALLOW_LOOPBACK });
const folder = temporaryFolder();
const archive = path.join(folder, 'backup.tar.gz');
const keyFile = () => path.join(original.settings.DATA_DIR, 'master.key');
const AWKWARD_NAME = 'Ọláyínká "O\'Neil", (Sons) \\ {Ltd} NULL';

const installations = [];
afterAll(() => Promise.all(installations.map((product) => product.destroy())));

async function newInstallation(settings = {}) {
  const product = new Product();
  await product.create(settings);
  installations.push(product);
  return product;
}

function restore(product, file = archive) {
  return product.run('restore', file, '--master-key', keyFile());
}

/** Rows as JSON, which is not how a backup writes them, with all that guards and numbers them. */
async function contentsOf(product) {
  const tables = await product.sql(`
    SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE '\\_%'`);
  const selects = [
    ...tables.map(({ tablename }) => `SELECT '${tablename}' || to_json(t) FROM "${tablename}" t`),
    `SELECT sequencename || last_value FROM pg_sequences WHERE schemaname = 'public'`,
    `SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
     WHERE connamespace = 'public'::regnamespace`,
    'SELECT tgname || tgenabled::text FROM pg_trigger WHERE NOT tgisinternal',
  ];
  const rows = await product.sql(`SELECT * FROM (${selects.join(' UNION ALL ')}) AS _ (line)`);
  return rows.map(({ line }) => line).sort();
}

function filesOf({ settings }) {
  const owned = path.join(settings.DATA_DIR, 'files', tenant.organizationId);
  const names = fs.readdirSync(owned).filter((name) => !name.startsWith('.'));
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(owned, name))]));
}

/** A copy of the archive, with its entries changed. */
async function withEntries(change) {
  const entries = [];
  for await (const entry of readArchive(archive)) entries.push(entry);
  const file = path.join(temporaryFolder(), 'changed');
  await writeArchive(file, change(entries));
  return file;
}

let tenant, body, decision;

beforeAll(async () => {
  tenant = await fullTenant(original, 'backed-up');
  body = payment({ sender: party(undefined, { name: AWKWARD_NAME }), metadata: { n: '1\n2' } });
  decision = await tenant.decide(body, { key: body.id });
  await original.run('backup', path.join(folder, 'live.tar.gz'));
  await original.servers[0].stop();
  expect(await original.run('backup', archive)).toMatchObject({ code: 0, stderr: '' });
}, 300_000);

async function expectToCarryOn(product) {
  tenant.url = (await product.startInstance()).url;
  expect(await tenant.decide(body, { key: body.id })).toEqual(decision);
  await tenant.decide(payment());
  const file = await tenant.get(`/cases/${tenant.ids.cases}/files/${tenant.ids.files}`).expect(200);
  expect(file.text).toBe('backed-up');
  expect(await tenant.read('/orgs/audit-logs/verify')).toMatchObject({ valid: true });
}

test('a restore gives the same rows, sequences, constraints and files', async () => {
  const copy = await newInstallation();
  expect(await restore(copy)).toMatchObject({ code: 0, stderr: '' });
  expect(await contentsOf(copy)).toEqual(await contentsOf(original));
  expect(Object.keys(filesOf(copy))).not.toEqual([]);
  expect(filesOf(copy)).toEqual(filesOf(original));
  expect((await restore(copy)).stderr).toMatch(/^This database has been used/);
});

test('a backup taken beside a running server carries on where it was', async () => {
  const copy = await newInstallation();
  expect(await restore(copy, path.join(folder, 'live.tar.gz'))).toMatchObject({ code: 0 });
  await expectToCarryOn(copy);
});

test("an archive is its owner's alone, holds no master key, and is never overwritten", async () => {
  expect(fs.statSync(archive).mode & 0o777).toBe(0o600);
  const key = fs.readFileSync(keyFile(), 'utf8').trim();
  for await (const { bytes } of readArchive(archive)) expect(bytes.includes(key)).toBe(false);
  expect((await original.run('backup', archive)).stderr).toMatch(/exists already/);
  const unused = await newInstallation();
  expect((await unused.run('backup', `${archive}2`)).stderr).toMatch(/was never started/);
  expect((await unused.run('keys', 'rotate')).stderr).toMatch(/was never started/);
  expect(fs.readdirSync(folder).sort()).toEqual(['backup.tar.gz', 'live.tar.gz']);
});

test('a missing or wrong key is refused', async () => {
  const without = await newInstallation();
  const wrong = await newInstallation({ MASTER_KEY: 'k'.repeat(32) });
  expect((await without.run('restore', archive)).stderr).toMatch(/^There is no key for this/);
  expect((await wrong.run('restore', archive)).stderr).toMatch(/^The master key does not open/);
});

describe('an archive is refused', () => {
  let copy;
  beforeAll(async () => (copy = await newInstallation()));

  function withBytes(change) {
    const file = path.join(temporaryFolder(), 'changed');
    fs.writeFileSync(file, change(fs.readFileSync(archive)));
    return file;
  }

  const wrongChecksum = (bytes) => bytes.with(-6, bytes.at(-6) ^ 1);
  const withoutFiles = (entries) => entries.filter(({ name }) => !name.startsWith('files/'));
  const ofNewerRelease = ([{ name, bytes }, ...rest]) => {
    const manifest = { ...JSON.parse(bytes), migration: '99990101000000_future' };
    return [{ name, bytes: Buffer.from(JSON.stringify(manifest)) }, ...rest];
  };

  test.each([
    ['cut short', () => withBytes((bytes) => bytes.subarray(0, -200)), /as a whole backup/],
    ['damaged', () => withBytes(wrongChecksum), /as a whole backup/],
    ['absent', () => path.join(folder, 'absent'), /no such file/],
    ['of something else', () => withEntries((all) => all.slice(1)), /is not a Maigadi backup/],
    ['missing entries', () => withEntries(withoutFiles), /does not hold all/],
    ['of a newer release', () => withEntries(ofNewerRelease), /of a newer release/],
  ])('when it is %s', async (_, make, message) => {
    const { code, stderr } = await restore(copy, await make());
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(message) });
    expect(stderr).not.toMatch(/\n +at /);
  });

  test('and the database is then still free for a whole one', async () => {
    expect(await restore(copy)).toMatchObject({ code: 0 });
  });
});

describeOnPostgres('on Postgres', () => {
  test('a backup that looks for the files in the wrong place fails, and says so', async () => {
    const settings = { ...original.settings, DATA_DIR: temporaryFolder() };
    const file = path.join(temporaryFolder(), 'no-files.tar.gz');
    expect(await runCommand(['backup', file], settings)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('holds the database alone'),
    });
  });

  test('a backup does not migrate, and one of an earlier schema is migrated once restored', async () => {
    const [old, copy] = [await newInstallation(), await newInstallation()];
    await migrate(old.settings.DATABASE_URL, '20261225103636_named_lists');
    const keys = await original.sql('SELECT * FROM data_keys');
    await old.sql(
      'INSERT INTO data_keys SELECT * FROM json_populate_recordset(NULL::data_keys, $1)',
      [JSON.stringify(keys)],
    );
    await old.sql('CREATE TABLE not_ours AS SELECT 1 AS one');
    const file = path.join(temporaryFolder(), 'old.tar.gz');
    expect(await old.run('backup', file)).toMatchObject({ code: 0 });
    expect((await restore(copy, file)).stdout).toMatch(/Left out.*not_ours/);
    expect((await restore(old)).stderr).toMatch(/^This database has been used/);
    const ledger = 'SELECT migration_name FROM _prisma_migrations ORDER BY 1';
    expect(await copy.sql(ledger)).toEqual(await original.sql(ledger));
    expect(await copy.sql(ledger)).not.toEqual(await old.sql(ledger));
  });
});

describeWithMinio('with S3', () => {
  test('files go from disk to a bucket, and back', async () => {
    const minio = await startMinio();
    try {
      const [inBucket, onDisk] = [await newInstallation(minio.settings), await newInstallation()];
      expect(await restore(inBucket)).toMatchObject({ code: 0 });
      const file = path.join(temporaryFolder(), 'bucket.tar.gz');
      expect(await inBucket.run('backup', file)).toMatchObject({ code: 0 });
      expect(await restore(onDisk, file)).toMatchObject({ code: 0 });
      expect(filesOf(onDisk)).toEqual(filesOf(original));
      await expectToCarryOn(inBucket);
    } finally {
      await minio.stop();
    }
  });
});

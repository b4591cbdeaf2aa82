import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { addMember } from '../support/accounts.js';
import { eventually } from '../support/eventually.js';
import { hold, holdingTenant } from '../support/held.js';
import {
  csvOf,
  endOf,
  importedBy,
  importFile,
  IMPORTS,
  inspect,
  startRun,
  upload,
  validate,
} from '../support/imports.js';
import { at, MINUTE, party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();

const BAD_AMOUNT = payment({ id: 'bad', amount: 'twelve' });

function filesOf({ organizationId }) {
  const folder = path.join(product.settings.DATA_DIR, 'files', organizationId);
  const names = fs.readdirSync(folder).filter((name) => !name.startsWith('.'));
  return names.map((name) => fs.readFileSync(path.join(folder, name)));
}

/** Bursts between a few accounts, so that each score depends on the payments before it. */
function busyPayments(count) {
  const accounts = times(6, (index) =>
    party(`01000000${index}0`, { name: `Holder ${'ABCDEF'[index]}` }),
  );
  const picks = fc.record({
    from: fc.nat(5),
    step: fc.integer({ min: 1, max: 5 }),
    amount: fc.constantFrom(900, 25_000.5, 480_000, 4_900_000),
  });
  return fc.sample(picks, { seed: 3, numRuns: count }).map(({ from, step, amount }, index) =>
    payment({
      amount,
      sender: accounts[from],
      receiver: accounts[(from + step) % 6],
      timestamp: at(index * 7 * MINUTE),
    }),
  );
}

describe('a run', () => {
  test('gives a file in any order the scores that posting its rows in time order gives', async () => {
    const [poster, importer] = [await product.register(), await product.register()];
    const payments = busyPayments(300);
    const posted = await poster.decideInTurn(payments);
    const shuffled = payments.toSorted((a, b) => a.id.localeCompare(b.id));
    const run = await importFile(importer, csvOf(shuffled));

    const verdict = ({ decision, riskScore }) => [decision, riskScore];
    const imported = await importedBy(importer, run);
    expect(imported.map(({ externalId }) => externalId)).toEqual(payments.map(({ id }) => id));
    expect(imported.map(verdict)).toEqual(posted.map(verdict));
    expect(new Set(posted.map(({ riskScore }) => riskScore)).size).toBeGreaterThan(5);
    const alertsOf = async (tenant) =>
      Number((await tenant.get('/alerts')).headers['x-total-count']);
    expect([run.flaggedRows, await alertsOf(importer)]).toEqual(times(2, () => run.flaggedRows));
    expect(await alertsOf(poster)).toBe(run.flaggedRows);
  });

  test('counts each row once, as its validation foretold', async () => {
    const tenant = await product.register();
    const [known, changed, refunded, fresh] = times(4, () => payment());
    await tenant.decideInTurn([known, changed, refunded]);
    const rows = [
      known,
      { ...changed, amount: 5 },
      { ...refunded, lifecycleStatus: 'REFUNDED' },
      fresh,
      fresh,
      BAD_AMOUNT,
    ];
    const file = await inspect(tenant, csvOf(rows).replace('\nbad', '\n\nbad'), {
      sourceLabel: 'Core',
    });
    const counts = {
      totalRows: 6,
      validRows: 2,
      duplicateRows: 3,
      conflictingRows: 1,
      invalidRows: 1,
      skippedRows: 1,
    };

    const validation = await validate(tenant, file);
    expect(validation).toMatchObject({ ...counts, canImport: true });
    expect(validation.errors).toEqual([
      { row: 8, column: 'amount', value: 'twelve', reason: expect.any(String) },
    ]);
    expect(validation.duplicates.map(({ row }) => row)).toEqual([2, 3, 6]);
    expect((await tenant.read('/transactions')).total).toBe(3);

    const started = await startRun(tenant, file);
    expect(started).toMatchObject({ status: 'PENDING', sourceLabel: 'Core', completedAt: null });
    const run = await endOf(tenant, started);
    expect(run).toMatchObject({
      ...counts,
      status: 'COMPLETED',
      processedRows: 6,
      errors: validation.errors,
    });
    expect((await tenant.detail(refunded.id)).lifecycleStatus).toBe('REFUNDED');
    expect((await tenant.detail(changed.id)).amount).toBe(1000);
    expect((await tenant.read(IMPORTS)).data.map(({ id }) => id)).toEqual([run.id]);
    expect(await endOf(tenant, await startRun(tenant, file))).toMatchObject({
      validRows: 0,
      duplicateRows: 5,
    });
  });

  test('makes alerts, but no challenge, callback or event for each', async () => {
    const tenant = await holdingTenant(product, 'CHALLENGE');
    await tenant.patch('/orgs/challenge-policy', { enabled: true }).expect(200);
    const run = await importFile(tenant, csvOf([payment({ channel: 'USSD' })]));
    const [{ id, decision, alert }] = await importedBy(tenant, run);
    expect(decision).toBe('REVIEW');
    await tenant.patch(`/alerts/${alert.id}`, { status: 'FALSE_POSITIVE' }).expect(200);
    expect((await tenant.detail(id)).finalDecision).toBe('ALLOW');

    // What a posted payment causes shows that the imported one's would have come by now.
    await tenant.patch('/orgs/challenge-policy', { enabled: false }).expect(200);
    const live = await hold(tenant);
    await tenant.patch(live.path, { status: 'FALSE_POSITIVE' }).expect(200);
    await eventually(async () => {
      expect((await tenant.read('/orgs/webhook/deliveries')).total).toBe(1);
      expect(product.servers[0].output()).toContain(live.alert.id);
    });
    expect(JSON.stringify(await tenant.read('/orgs/webhook/deliveries'))).not.toContain(id);
    expect(product.servers[0].output()).not.toContain(`"alertId":"${alert.id}"`);
    expect(await product.sql('SELECT id FROM challenges WHERE transaction_id = $1', [id])).toEqual(
      [],
    );
  });

  test.each([
    [{ maxInvalidRows: 0 }, [payment(), BAD_AMOUNT], /maxInvalidRows/],
    [
      { duplicateHandling: 'BLOCK_IMPORT' },
      [payment({ id: 'twice' }), payment({ id: 'twice' })],
      /BLOCK_IMPORT/,
    ],
  ])('is bound by the guardrail %j of its validation', async (guardrails, rows, reason) => {
    const tenant = await product.register();
    const file = await inspect(tenant, csvOf(rows));
    const validation = await validate(tenant, file, { guardrails });
    expect(validation).toMatchObject({
      canImport: false,
      blockedReason: expect.stringMatching(reason),
    });
    const run = await endOf(tenant, await startRun(tenant, file));
    expect(run).toMatchObject({
      status: 'FAILED',
      validRows: 0,
      failureReason: expect.stringMatching(reason),
    });
    expect((await tenant.read('/transactions')).total).toBe(0);

    await validate(tenant, file, { guardrails: { maxInvalidRows: 1 } });
    expect(await endOf(tenant, await startRun(tenant, file))).toMatchObject({
      status: 'COMPLETED',
      validRows: 1,
    });
  });

  test('is stopped by a duplicate that was stored after its validation', async () => {
    const tenant = await product.register();
    const rows = [payment(), payment()];
    const file = await inspect(tenant, csvOf(rows));
    const guardrails = { duplicateHandling: 'BLOCK_IMPORT' };
    expect((await validate(tenant, file, { guardrails })).canImport).toBe(true);
    await tenant.decide(rows[1]);
    expect(await endOf(tenant, await startRun(tenant, file))).toMatchObject({
      status: 'FAILED',
      duplicateRows: 1,
    });
  });
});

describe('an upload', () => {
  test('gives its rejected rows as a file in which formulas stay text', async () => {
    const tenant = await product.register();
    const file = await inspect(tenant, csvOf([payment(), payment({ id: 'bad', amount: '=1+1' })]));
    const { rejectedRowsUrl } = await validate(tenant, file);
    const run = await endOf(tenant, await startRun(tenant, file));
    for (const url of [rejectedRowsUrl, run.rejectedRowsUrl]) {
      const { text } = await tenant.get(url.replace('/api/v1', '')).expect(200);
      expect(parse(text, { bom: true, columns: true })).toEqual([
        expect.objectContaining({
          id: 'bad',
          amount: "'=1+1",
          'Rejected line': '3',
          'Rejected because': expect.stringContaining('amount'),
        }),
      ]);
    }
  });

  test('is previewed as it will be imported, with identifiers masked', async () => {
    const tenant = await product.register();
    const row = payment({ sender: party('0012345678', { bvn: '22233344455' }) });
    const { uploadToken } = await inspect(tenant, csvOf([row, BAD_AMOUNT]));
    const { body, text } = await tenant.post(`${IMPORTS}/preview`, { uploadToken }).expect(200);
    expect(body.data.rows).toMatchObject([
      {
        row: 2,
        kind: 'payment',
        payment: { id: row.id, amount: 1000, sender: { accountNumber: '0012345678' } },
      },
      { row: 3, kind: 'invalid', errors: [{ value: 'twelve' }] },
    ]);
    expect(text).not.toContain('22233344455');
  });

  test('is encrypted while kept, and a purge leaves none of it', async () => {
    const tenant = await product.register();
    const rows = [
      payment({ sender: party(undefined, { bvn: '22233344466' }) }),
      payment({ amount: 'only-in-the-file' }),
    ];
    const file = await inspect(tenant, csvOf(rows));
    const run = await endOf(tenant, await startRun(tenant, file));
    const stored = [...filesOf(tenant), await product.dump(), await product.queues()].join();
    expect(filesOf(tenant)).not.toEqual([]);
    expect(stored).not.toMatch(/22233344466|only-in-the-file/);

    const { body } = await tenant.post(`${IMPORTS}/${run.id}/purge-payload`).expect(200);
    expect(body.data).toMatchObject({
      totalRows: 2,
      errors: [],
      rejectedRowsUrl: null,
      payloadPurgedAt: expect.any(String),
    });
    expect(filesOf(tenant)).toEqual([]);
    const kept =
      'SELECT plan, problems, reading FROM import_runs r JOIN import_uploads u ON u.id = upload_id WHERE r.id = $1';
    expect(await product.sql(kept, [run.id])).toEqual([
      { plan: null, problems: null, reading: null },
    ]);
    await tenant.get(`${IMPORTS}/${run.id}/rejected.csv`).expect(409);
    await tenant.post(`${IMPORTS}/runs`, { uploadToken: file.uploadToken }).expect(409);
    expect(await importedBy(tenant, run)).toHaveLength(1);
  });

  test('is deleted with its last run, whose payments stay', async () => {
    const tenant = await product.register();
    const file = await inspect(tenant, csvOf([payment()]));
    const first = await endOf(tenant, await startRun(tenant, file));
    const second = await endOf(tenant, await startRun(tenant, file));
    await tenant.delete(`${IMPORTS}/${first.id}`).expect(200);
    expect((await validate(tenant, file)).duplicateRows).toBe(1);
    await tenant.delete(`${IMPORTS}/${second.id}`).expect(200);
    await tenant.get(`${IMPORTS}/${second.id}`).expect(404);
    expect(filesOf(tenant)).toEqual([]);
    expect((await tenant.read('/transactions')).total).toBe(1);
  });

  test("is not kept when refused, and is not another organization's to use", async () => {
    const [tenant, other] = [await product.register(), await product.register()];
    await upload(tenant, '%PDF-1.7').expect(400);
    await upload(tenant, csvOf([payment()]), { colour: 'red' }).expect(400);
    await upload(tenant, csvOf([payment()]), { sourceLabel: 'a\0b' }).expect(400);
    await tenant.post(`${IMPORTS}/inspect`, {}).expect(400);
    expect(filesOf(tenant)).toEqual([]);
    const { uploadToken } = await inspect(tenant, csvOf([payment()]));
    for (const route of ['preview', 'validate', 'runs']) {
      await other.post(`${IMPORTS}/${route}`, { uploadToken }).expect(404);
    }
  });

  test('that never gets a run is deleted when it expires', async () => {
    const tenant = await product.register();
    const { uploadToken } = await inspect(tenant, csvOf([payment()]));
    await product.sql('UPDATE import_uploads SET expires_at = now() WHERE id = $1', [uploadToken]);
    await tenant.post(`${IMPORTS}/validate`, { uploadToken }).expect(404);
    await eventually(() => expect(filesOf(tenant)).toEqual([]));
  });
});

describe('a mapping profile', () => {
  const PROFILES = `${IMPORTS}/mapping-profiles`;
  const mappings = {
    timestamp: 'Quando',
    amount: 'Quanto',
    'sender.accountNumber': 'Qui',
    'receiver.accountNumber': 'Cui',
  };
  const FILE = 'Quando,Quanto,Qui,Cui\n03/04/2025,100,001,002\n';

  test('saved by a run is suggested for the same headers in any case, with its formats', async () => {
    const analyst = await addMember(await product.register(), 'ANALYST');
    const saving = { saveMappingProfile: true, mappingProfileName: 'Core' };
    await importFile(analyst, FILE, { mappings, dateOrder: 'MDY', ...saving });
    const [saved] = (await analyst.read(PROFILES)).data;
    expect(saved).toMatchObject({
      name: 'Core',
      mappings,
      delimiter: ',',
      lastUsedAt: expect.any(String),
    });

    const next = await inspect(analyst, FILE.toUpperCase().replace('03/04', '05/06'));
    expect(next.suggestedMappingProfile).toMatchObject({
      id: saved.id,
      mappings: { amount: 'QUANTO' },
    });
    const run = await endOf(analyst, await startRun(analyst, next, { mappingProfileId: saved.id }));
    expect((await importedBy(analyst, run))[0].timestamp).toBe('2025-05-05T23:00:00.000Z');
  });

  test('keeps each of the changes that are made at the same time', async () => {
    const tenant = await product.register();
    const profile = { name: 'Bank', headerSignature: 'v1', delimiter: ',', mappings };
    const { id } = (await tenant.post(PROFILES, profile).expect(201)).body.data;
    const changes = { name: 'Renamed', dateOrder: 'DMY', amountUnit: 'MINOR', timezone: 'UTC' };
    await Promise.all(
      Object.entries(changes).map(([field, value]) =>
        tenant.patch(`${PROFILES}/${id}`, { [field]: value }).expect(200),
      ),
    );
    expect((await tenant.read(PROFILES)).data).toMatchObject([changes]);
  });

  test('is created, found by its source, changed and deleted', async () => {
    const [tenant, other] = [await product.register(), await product.register()];
    const profile = {
      name: 'Bank',
      headerSignature: 'v1',
      delimiter: '\t',
      mappings,
      sourceKey: 'first-bank',
    };
    await tenant.post(PROFILES, { ...profile, mappings: { colour: 'Qui' } }).expect(400);
    await tenant.post(PROFILES, { ...profile, mappings: undefined }).expect(400);
    await tenant
      .post(PROFILES, { ...profile, defaults: { 'sender.bvn': '22233344455' } })
      .expect(400);
    const { id } = (await tenant.post(PROFILES, profile).expect(201)).body.data;
    const suggestedFor = async (client, fields) =>
      (await inspect(client, FILE, fields)).suggestedMappingProfile.id;
    expect(await suggestedFor(tenant, { sourceLabel: 'First Bank' })).toBe(id);
    expect(await suggestedFor(tenant, {})).toBeNull();
    expect(await suggestedFor(other, { sourceLabel: 'First Bank' })).toBeNull();
    const { uploadToken } = await inspect(other, FILE);
    await other.post(`${IMPORTS}/runs`, { uploadToken, mappingProfileId: id }).expect(404);

    const { body } = await tenant.patch(`${PROFILES}/${id}`, { name: 'Renamed' }).expect(200);
    expect(body.data).toMatchObject({ ...profile, name: 'Renamed' });
    await tenant.delete(`${PROFILES}/${id}`).expect(200);
    expect((await tenant.read(PROFILES)).data).toEqual([]);
  });
});

import { hash } from 'node:crypto';
import { findReportable } from '../../src/filings/thresholds/reportable.repository.js';
import { addMember } from '../support/accounts.js';
import {
  caseAbout,
  complete,
  FILINGS,
  move,
  put,
  setUpFiling,
  thresholdReport,
  xmlAt,
} from '../support/filings.js';
import { hold, holdingTenant } from '../support/held.js';
import { party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const HOUR_MS = 3_600_000;
const hoursAgo = (hours) => new Date(Date.now() - hours * HOUR_MS).toISOString();

const product = useProduct();
let tenant;
beforeEach(async () => {
  tenant = await holdingTenant(product);
  await setUpFiling(tenant);
});

async function readyCase() {
  const goaml = await caseAbout(tenant);
  await complete(tenant, goaml);
  return goaml;
}

const filing = async (id) => (await tenant.read(`${FILINGS}/${id}`)).data;
const deadlines = async () => (await tenant.read(`${FILINGS}/deadlines`)).data;

describe('an STR', () => {
  test('keeps its exact XML and hash, however often it is exported', async () => {
    const goaml = await readyCase();
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => xmlAt(tenant, goaml)));
    expect(others).toMatchObject([1, 2].map(() => ({ xml: first.xml, id: first.id })));
    expect((await tenant.read(FILINGS)).data).toMatchObject([
      {
        reference: 'STR-000001',
        version: 1,
        status: 'GENERATED',
        sha256: hash('sha256', first.xml),
      },
    ]);

    await put(tenant, `${goaml}/context`, { reason: 'Second thoughts' });
    const second = await xmlAt(tenant, goaml);
    expect(await filing(second.id)).toMatchObject({ reference: 'STR-000001', version: 2 });
    expect((await xmlAt(tenant, `${FILINGS}/${first.id}/download`)).xml).toBe(first.xml);
    expect((await move(tenant, first.id, 'SUBMITTED').expect(409)).body.code).toBe(
      'filing_superseded',
    );
  });

  test('moves by the table, and a rejection is corrected under the same reference', async () => {
    const goaml = await readyCase();
    const { id } = await xmlAt(tenant, goaml);
    await move(tenant, id, 'ACCEPTED').expect(409);
    await move(tenant, id, 'SUBMITTED', 'Receipt 7').expect(200);
    await move(tenant, id, 'SUBMITTED').expect(200);
    await move(tenant, id, 'GENERATED').expect(409);
    await move(tenant, id, 'REJECTED', 'No predicate offence').expect(200);
    await move(tenant, id, 'SUBMITTED').expect(409);
    expect((await filing(id)).history.map(({ status, note }) => [status, note])).toEqual([
      ['GENERATED', null],
      ['SUBMITTED', 'Receipt 7'],
      ['REJECTED', 'No predicate offence'],
    ]);

    await put(tenant, `${goaml}/context`, { indicators: ['P_Offence1'] });
    const corrected = await xmlAt(tenant, goaml);
    expect(corrected.xml).toContain('<entity_reference>STR-000001</entity_reference>');
    expect(await filing(corrected.id)).toMatchObject({ version: 2, status: 'GENERATED' });
    expect(await filing(id)).toMatchObject({ status: 'REJECTED', superseded: true });
  });

  test('is not filed twice by accident once it is submitted', async () => {
    const goaml = await readyCase();
    const { id } = await xmlAt(tenant, goaml);
    await move(tenant, id, 'SUBMITTED').expect(200);
    expect((await xmlAt(tenant, goaml)).id).toBe(id);
    expect((await put(tenant, `${goaml}/context`, { reason: 'More' })).changedSinceFiling).toBe(
      true,
    );
    expect((await tenant.get(goaml).expect(409)).body.code).toBe('already_filed');

    const followUp = await xmlAt(tenant, `${goaml}?followUp=true`);
    expect((await xmlAt(tenant, `${goaml}?followUp=true`)).id).toBe(followUp.id);
    expect(await filing(followUp.id)).toMatchObject({ reference: 'STR-000001-2', version: 1 });
    expect(await filing(id)).toMatchObject({ superseded: false });
  });

  test('that is rejected after its follow-up is made can still be corrected', async () => {
    const goaml = await readyCase();
    const submit = async (path) => {
      const { id } = await xmlAt(tenant, path);
      return (await move(tenant, id, 'SUBMITTED').expect(200)).body.data;
    };
    const first = await submit(goaml);
    await submit(`${goaml}?followUp=true`);
    await move(tenant, first.id, 'REJECTED').expect(200);

    expect(await submit(goaml)).toMatchObject({ reference: 'STR-000001', version: 2 });
    expect(await deadlines()).toEqual([]);
    expect(await submit(`${goaml}?followUp=true`)).toMatchObject({ reference: 'STR-000001-3' });
  });

  test('has a deadline from the suspicion until it is submitted, and again if rejected', async () => {
    const goaml = await readyCase();
    expect(await deadlines()).toMatchObject([{ task: 'generate', state: 'on_time' }]);
    const confirm = (hours) =>
      put(tenant, `${goaml}/context`, { suspicionConfirmedAt: hoursAgo(hours) });
    expect((await confirm(20)).deadline.state).toBe('due_soon');
    const { deadline } = await confirm(25);
    expect([deadline.state, Math.round(deadline.secondsLeft / 3600)]).toEqual(['overdue', -1]);

    const { id } = await xmlAt(tenant, goaml);
    expect(await deadlines()).toMatchObject([{ task: 'submit', dueAt: deadline.dueAt }]);
    await tenant.delete(`${goaml}/context`).expect(409);
    await move(tenant, id, 'SUBMITTED').expect(200);
    expect(await deadlines()).toEqual([]);
    await move(tenant, id, 'REJECTED').expect(200);
    expect(await deadlines()).toMatchObject([{ task: 'correct', state: 'on_time' }]);
  });

  test('that is discarded has no deadline', async () => {
    await tenant.delete(`${await readyCase()}/context`).expect(200);
    expect(await deadlines()).toEqual([]);
  });
});

describe('threshold reports', () => {
  const pay = async (id, details) => {
    const body = payment({ id, amount: 5_000_000, timestamp: hoursAgo(30), ...details });
    return (await tenant.decide(body)).transactionId;
  };
  const reportable = (query = '') => tenant.read(`${FILINGS}/reportable?${query}`);

  test('the reportable payments are listed with their deadlines, alerted or not', async () => {
    await tenant.setThresholds(97, 98, 99).expect(200);
    await pay('person');
    await pay('below', { amount: 4_999_999.99 });
    await pay('company', { sender: party(undefined, { name: 'Haulage Ltd' }) });
    await pay('failed', { lifecycleStatus: 'FAILED' });
    await pay('old', { timestamp: hoursAgo(24 * 40) });
    await pay('no rate', { currency: 'EUR' });
    const abroad = { originCountry: 'Nigeria', destinationCountry: 'GBR', timestamp: hoursAgo(29) };
    await pay('abroad', { amount: 10_000, currency: 'USD', ...abroad });

    const { data, unchecked } = await reportable();
    expect(data.map((one) => [one.externalId, one.kind, one.deadline.state])).toEqual([
      ['person', 'CTR', 'on_time'],
      ['abroad', 'FTR', 'overdue'],
    ]);
    expect(Date.parse(data[0].deadline.dueAt) - Date.parse(data[0].timestamp)).toBe(168 * HOUR_MS);
    expect(unchecked).toBe(1);
    expect((await reportable('kind=UNCHECKED')).data).toMatchObject([{ externalId: 'no rate' }]);
    const past = `startDate=${hoursAgo(24 * 50).slice(0, 10)}&endDate=${hoursAgo(24 * 9).slice(0, 10)}`;
    expect((await reportable(past)).data).toMatchObject([{ externalId: 'old' }]);
    expect((await deadlines()).map(({ summary }) => summary)).toEqual([
      'Generate the FTR of 1 payment',
      'Generate the CTR of 1 payment',
    ]);
  });

  test('a payment that may not have moved is never put in or left out without a warning', async () => {
    const held = (id, details) =>
      hold(tenant, { id, amount: 5_000_000, timestamp: hoursAgo(30), ...details });
    const stop = ({ path }) => tenant.patch(path, { status: 'RESOLVED' }).expect(200);
    const validate = async (request) => {
      const path = `${FILINGS}/threshold-reports/validate`;
      const { body } = await tenant.post(path, { kind: 'CTR', ...request }).expect(200);
      return [body.transactions.map(({ externalId }) => externalId), body.warnings];
    };
    const stopped = await held('stopped');
    await stop(stopped);
    await stop(await held('moved', { lifecycleStatus: 'COMPLETED' }));
    await held('waiting');
    await pay('failed', { lifecycleStatus: 'FAILED' });
    await pay('plain');

    expect(await validate({})).toEqual([
      ['moved', 'waiting', 'plain'],
      [
        expect.stringMatching(/though blocked, since .*: moved\.$/),
        expect.stringMatching(/still on hold .*: waiting\.$/),
        'Left out as blocked, failed or cancelled: stopped, failed.',
      ],
    ]);
    expect((await reportable()).total).toBe(3);
    expect(await validate({ transactionIds: [stopped.transactionId] })).toEqual([
      ['stopped'],
      ['In this report, though blocked, failed or cancelled: stopped.'],
    ]);
  });

  test('payments with no rate stay in the database unless they are asked for', async () => {
    await pay('person');
    await pay('no rate', { currency: 'EUR' });
    const sql = { query: async (text, values) => ({ rows: await product.sql(text, values) }) };
    const period = { startsAt: new Date(0), endsAt: new Date() };
    const kindsIn = async (selection) => {
      const found = await findReportable(sql, tenant.organizationId, period, 'NG', selection);
      return found.map(({ kind }) => kind);
    };
    expect(await kindsIn('reached')).toEqual(['CTR']);
    expect(await kindsIn('reachedOrUnchecked')).toEqual(['CTR', 'UNCHECKED']);
  });

  test('a payment goes in one report, which a correction can take it out of', async () => {
    const ids = [await pay('one'), await pay('two', { transactionCategory: 'CASH_OUT' })];
    const ctr = await thresholdReport(tenant, { kind: 'CTR' });
    const { xml } = await xmlAt(tenant, `${FILINGS}/${ctr.id}/download`);
    expect(xml).toMatch(/<report_code>CTR<.*<to_funds_code>K<.*<indicator>THRESHOLDREPORT</s);
    expect([ctr.transactionCount, (await reportable('reported=false')).total]).toEqual([2, 0]);
    const again = (request) => tenant.post(`${FILINGS}/threshold-reports`, request).expect(409);
    expect((await again({ kind: 'CTR' })).body.code).toBe('filing_not_ready');
    expect((await again({ kind: 'CTR', transactionIds: ids })).body.code).toBe('already_reported');

    const correct = () =>
      tenant.post(`${FILINGS}/${ctr.id}/corrections`, { transactionIds: [ids[0]] });
    await move(tenant, ctr.id, 'SUBMITTED').expect(200);
    await correct().expect(409);
    await move(tenant, ctr.id, 'REJECTED').expect(200);
    const { body } = await correct().expect(201);
    expect(body.data).toMatchObject({ reference: ctr.reference, version: 2 });
    await correct().expect(409);
    expect((await reportable('reported=false')).data).toMatchObject([{ externalId: 'two' }]);
  });

  test('a side with no country is at home, as the report will say', async () => {
    await pay('out', { destinationCountry: 'GH' });
    await pay('in', { originCountry: 'Ghana', direction: 'INBOUND' });
    await pay('home', { originCountry: 'Nigeria' });
    expect((await reportable()).data.map(({ kind }) => kind)).toEqual(['FTR', 'FTR', 'CTR']);
  });

  test('a payment that is in a report already keeps another from being ready', async () => {
    const request = { kind: 'CTR', transactionIds: [await pay('one')] };
    const { reference } = await thresholdReport(tenant, request);
    const { body } = await tenant.post(`${FILINGS}/threshold-reports/validate`, request);
    expect(body).toMatchObject({
      ready: false,
      items: [{ field: 'transactionIds', message: expect.stringContaining(reference) }],
    });
    const correction = { ...request, reference };
    const own = await tenant.post(`${FILINGS}/threshold-reports/validate`, correction).expect(200);
    expect(own.body).toMatchObject({ ready: true, items: [] });
  });

  test('a correction that adds an older payment takes its deadline', async () => {
    const accounts = { sender: party(), receiver: party() };
    const older = await pay('older', { ...accounts, timestamp: hoursAgo(200) });
    const newer = await pay('newer', { ...accounts, lifecycleStatus: 'COMPLETED' });
    const ctr = await thresholdReport(tenant, { kind: 'CTR', transactionIds: [newer] });
    expect(ctr.deadline.state).toBe('on_time');
    const request = { transactionIds: [older, newer] };
    await tenant.post(`${FILINGS}/${ctr.id}/corrections`, request).expect(201);
    expect(await deadlines()).toMatchObject([{ task: 'submit', state: 'overdue' }]);
  });

  test("a foreign transfer report's code is a setting", async () => {
    await pay('abroad', { originCountry: 'NG', destinationCountry: 'Ghana' });
    const setCode = (ftrReport) => tenant.patch(`${FILINGS}/settings`, { codes: { ftrReport } });
    await setCode('').expect(200);
    const { body } = await tenant.post(`${FILINGS}/threshold-reports`, { kind: 'FTR' }).expect(409);
    expect(body.errors[0].path).toBe('codes.ftrReport');
    await setCode('EFT').expect(200);
    const { id } = await thresholdReport(tenant, { kind: 'FTR' });
    const { xml } = await xmlAt(tenant, `${FILINGS}/${id}/download`);
    expect(xml).toMatch(/<report_code>EFT<.*<from_country>NG<.*<to_country>GH</s);
  });
});

test('nothing that a viewer can read changes when a case is filed', async () => {
  const viewer = await addMember(tenant, 'VIEWER');
  const goaml = await caseAbout(tenant);
  const casePath = goaml.replace('/export/goaml', '');
  const audit = ['', '?action=filing', '/verify', '/export.csv'].map(
    (end) => `/orgs/audit-logs${end}`,
  );
  const view = async () => {
    const reads = ['/cases', casePath, '/alerts', ...audit].map((path) =>
      viewer.get(path).expect(200),
    );
    return (await Promise.all(reads)).map(({ text }) => text);
  };
  const before = await view();
  await complete(tenant, goaml);
  await move(tenant, (await xmlAt(tenant, goaml)).id, 'SUBMITTED').expect(200);
  expect(await view()).toEqual(before);

  for (const format of ['json', 'csv']) {
    const { text } = await viewer.get(`${casePath}/export?format=${format}`).buffer().expect(200);
    expect(text).not.toMatch(/STR-|filing|goaml/i);
  }
  const seen = await viewer.read('/orgs/audit-logs');
  expect(seen.data.map(({ sequence }) => sequence)).toEqual(
    seen.data.map((_, at) => seen.total - at),
  );
  expect(await viewer.read('/orgs/audit-logs/verify')).toMatchObject({
    valid: true,
    checked: seen.total,
    headHash: seen.data[0].hash,
  });
  const { data } = await tenant.read('/orgs/audit-logs?action=filing');
  expect(data.slice(0, 3).map(({ action }) => action)).toEqual(
    ['status_changed', 'downloaded', 'generated'].map((verb) => `filing.${verb}`),
  );
});

import 'reflect-metadata';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { writeReport } from '../../src/filings/goaml/report.js';
import { readSchema } from '../../src/filings/schema/read-schema.js';
import {
  caseAbout,
  complete,
  FILINGS,
  setUpFiling,
  thresholdReport,
  uploadSchema,
  xmlAt,
} from '../support/filings.js';
import { holdingTenant } from '../support/held.js';
import { at, party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { anyReport } from '../support/random-reports.js';

const schemaPath = (name) => path.join(process.env.REFERENCE_DATA, 'goaml/schemas', name);
const NIGERIA = schemaPath('nigeria-nfiu-4.5.xsd');
const FIRM = "O'Neil & Sons <Ltd>";

function expectValid(input) {
  const { stderr, error } = spawnSync('xmllint', ['--nonet', '--noout', '--schema', NIGERIA, '-'], {
    input,
    encoding: 'utf8',
  });
  expect(error ?? stderr).toBe('- validates\n');
}

test('a report that the built-in checks call ready is valid', () => {
  const { codeLists } = readSchema(fs.readFileSync(NIGERIA));
  const outcomes = { ready: 0, unready: 0 };
  const property = fc.property(anyReport(codeLists), (data) => {
    const { document, checklist } = writeReport(data, codeLists);
    const isReady = checklist.gaps.length === 0;
    outcomes[isReady ? 'ready' : 'unready']++;
    if (isReady) expectValid(document.text);
  });
  fc.assert(property, { seed: 10, numRuns: 1500 });
  expect(Math.min(outcomes.ready, outcomes.unready)).toBeGreaterThan(300);
});

describe("against Nigeria's schema", () => {
  const product = useProduct();
  let tenant;
  beforeAll(async () => {
    tenant = await holdingTenant(product);
    await setUpFiling(tenant);
    await uploadSchema(tenant, fs.readFileSync(NIGERIA)).expect(200);
    await tenant.patch('/orgs/settings', { fxRates: { USD: '1550.25' } }).expect(200);
  });

  const named = (name, details = {}) => party(undefined, { name, ...details });
  const abroad = { currency: 'USD', originCountry: 'NG', destinationCountry: 'United Kingdom' };

  test.each([
    ['person to person', [{ sender: named('Ọláyínká'), receiver: named(FIRM) }], 'Ọláyínká'],
    [
      'a company',
      [{ sender: named(FIRM, { partyType: 'MERCHANT' }) }],
      "O'Neil &amp; Sons &lt;Ltd",
    ],
    ['inbound', [{ direction: 'INBOUND', sender: named(FIRM) }], '<t_from>'],
    ['internal', [{ direction: 'INTERNAL', id: 'x'.repeat(255) }], '<t_to_my_client>'],
    ['foreign currency', [abroad], '<to_country>GB<'],
    ['many payments', times(60, (index) => ({ timestamp: at(index * 900) })), '<t_to>'],
  ])('an STR is valid: %s', async (_name, payments, expected) => {
    const goaml = await caseAbout(tenant, ...payments);
    expect(await complete(tenant, goaml)).toMatchObject({
      items: [],
      validation: { xsd: 'passed' },
    });
    const { xml } = await xmlAt(tenant, goaml);
    expectValid(xml);
    expect(xml).toContain(expected);
    expect(xml.match(/<transaction>/g)).toHaveLength(payments.length);
  });

  test.each([
    ['CTR', { amount: 6_000_000, sender: named('Ọláyínká'), receiver: named(FIRM) }],
    ['FTR', { amount: 10_000, ...abroad }],
  ])('a %s is valid', async (kind, details) => {
    await tenant.decide(payment(details));
    const { id, validation } = await thresholdReport(tenant, { kind });
    expect(validation).toBe('xsd');
    expectValid((await xmlAt(tenant, `${FILINGS}/${id}/download`)).xml);
  });

  test("another regulator's schema brings its own lists, and the old codes are listed", async () => {
    const goaml = await caseAbout(tenant);
    await complete(tenant, goaml);
    const { body } = await uploadSchema(tenant, fs.readFileSync(schemaPath('uae-5.0.2.xsd')));
    expect(body.data.schema.codeLists.report_indicator_type).toHaveLength(423);
    const { items } = await tenant.read(`${goaml}/validate`);
    expect(items.map(({ field }) => field)).toContain('indicators');
  });
});

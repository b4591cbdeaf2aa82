import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import {
  caseAbout,
  complete,
  FILINGS,
  HOLDER_BVN,
  move,
  put,
  SETTINGS,
  setUpFiling,
  smallSchema,
  entriesFor,
  xmlAt,
} from '../support/filings.js';
import { holdingTenant } from '../support/held.js';
import { party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

const caseOf = (goaml) => goaml.replace('/export/goaml', '');
const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

async function download(visitor, button) {
  const [file] = await Promise.all([visitor.page.waitForEvent('download'), visitor.press(button)]);
  const bytes = fs.readFileSync(await file.path());
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return { name: file.suggestedFilename(), xml: bytes.toString(), sha256 };
}

async function mark(visitor, status, note) {
  await visitor.press(`Mark as ${status}`);
  await visitor.fill({ Note: note }, visitor.dialog);
  await visitor.press(`Mark as ${status}`, visitor.dialog);
  await visitor.section('History').getByText(note).waitFor();
}

async function saveParty(visitor, form) {
  await visitor.press('Save', form);
  await form.getByText('Saved.').waitFor();
}

function partyNamed(visitor, name) {
  return visitor.section('Parties').getByRole('group', { name, exact: true });
}

function focused(visitor, label) {
  return visitor.page
    .getByLabel(label, { exact: true })
    .and(visitor.page.locator(':focus'))
    .waitFor();
}

test('an STR goes from a case, through its forms, to a downloaded filing marked submitted', async () => {
  const tenant = await holdingTenant(product);
  await tenant
    .patch(`${FILINGS}/settings`, { ...SETTINGS, entity: { ...SETTINGS.entity, branch: '' } })
    .expect(200);
  const receiver = party(undefined, { name: "O'Neil & Sons <Ltd>" });
  const goaml = await caseAbout(tenant, { id: 'kept', receiver }, { id: 'left-out', receiver });
  const ada = await open(caseOf(goaml), tenant);
  const { page } = ada;
  await ada.follow('Prepare STR');

  await ada.follow('Enter the branch.');
  await focused(ada, 'Branch');
  await ada.sees('The report needs the outlined fields.');
  expect(await page.locator('[data-gap]').getAttribute('data-field')).toBe('entity.branch');
  await ada.save('Reporting entity', { Branch: 'Head office' });
  expect(await page.locator('[data-gap]').count()).toBe(0);
  await page.locator('input[type=file]').setInputFiles({
    name: 'regulator.xsd',
    mimeType: 'text/xml',
    buffer: Buffer.from(smallSchema()),
  });
  await page
    .getByLabel('Cash', { exact: true })
    .locator('option:checked', { hasText: 'K · Cash' })
    .waitFor({ state: 'attached' });
  await ada.inspect('filing-settings');
  await ada.follow('Back to the report');

  await ada.follow('Enter the occupation.');
  await focused(ada, 'Occupation');
  expect(await ada.button('Generate and download').isDisabled()).toBe(true);
  const narrative = page.getByLabel('Narrative');
  const reason = `${await narrative.inputValue()} She gave no reason.`;
  await narrative.fill(reason);
  await ada.inspect('str');

  const holder = partyNamed(ada, 'Amina Bello');
  await holder.getByLabel('Gender').selectOption('Female');
  await holder.getByLabel('Kind of document').selectOption('Passport');
  await ada.fill(
    {
      ...{ BVN: '123', 'Opened on': '2021-06-01', 'First name': 'Ọláyínká', 'Last name': 'Bello' },
      ...{ 'Date of birth': '1990-04-17', Nationality: 'ng', 'Country of residence': 'NG' },
      ...{ Phone: '08030000001', Occupation: 'Trader', 'Source of wealth': 'Trade' },
      ...{
        'Street address': '4 Marina',
        City: 'Lagos',
        State: 'Lagos',
        'Country of address': 'NG',
      },
      ...{ 'Document number': 'A04412093', 'Issued on': '2020-01-02', 'Country of issue': 'NG' },
    },
    holder,
  );
  await ada.press('Save', holder);
  await holder.getByText('Must be 11 digits.').waitFor();
  await ada.wasRefused();
  await ada.fill({ BVN: HOLDER_BVN }, holder);
  await saveParty(ada, holder);
  const number = holder.getByLabel('Document number');
  expect(await number.inputValue()).toBe('******093');
  await number.press('End');
  await number.pressSequentially('A04412094');
  await saveParty(ada, holder);

  await ada.follow('Enter the name of their bank.');
  const counterparty = partyNamed(ada, receiver.name);
  await ada.fill({ 'Bank name': 'Sample Bank' }, counterparty);
  const sent = page.waitForRequest('**/enrichment');
  await saveParty(ada, counterparty);
  expect((await sent).postDataJSON().parties).toEqual([
    { account: expect.any(String), institutionName: 'Sample Bank' },
  ]);

  await page.getByLabel('Include left-out').uncheck();
  await ada.save('Payments', {});
  await ada.follow('Filings');
  await ada.press('Stay', ada.dialog);
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await ada.follow('Choose at least one indicator.');
  await focused(ada, 'Indicators');
  await page.keyboard.type('CILPA1');
  await page.keyboard.press('Enter');
  await ada.save('Grounds', {});
  const { context } = await tenant.read(`${goaml}/validate`);
  expect(Object.keys(context).sort()).toEqual([
    'indicators',
    'reason',
    'suspicionConfirmedAt',
    'transactionIds',
  ]);
  expect(context.reason).toBe(reason);
  await ada.sees('It is valid against regulator.xsd.');

  const file = await download(ada, 'Generate and download');
  await ada.isAt('STR-000001');
  expect(file).toMatchObject({ name: 'STR-000001-v1.xml', sha256: await ada.copyable('SHA-256') });
  expect(file.xml).toMatch(/She gave no reason.*Ọláyínká.*>A04412094<.*Sons &lt;Ltd&gt;/s);
  expect(file.xml.match(/<transaction>/g)).toHaveLength(1);
  await mark(ada, 'submitted', 'Receipt 4410');
  await ada.inspect('filing');
  expect(await tenant.read(FILINGS)).toMatchObject({
    data: [{ status: 'SUBMITTED', sha256: file.sha256 }],
  });
  await ada.follow('See the case');
  await ada.sees('STR-000001 is submitted.');
});

test('a filed STR that has changed gets a follow-up, and a draft can be discarded', async () => {
  const tenant = await holdingTenant(product);
  await setUpFiling(tenant);
  const goaml = await caseAbout(tenant);
  await complete(tenant, goaml);
  const ada = await open(caseOf(goaml), tenant);
  await ada.sees(/An STR is in draft.*left/);
  await ada.follow('Prepare STR');
  await ada.pressAndConfirm('Discard draft');
  await ada.sees('Choose at least one indicator.');

  await complete(tenant, goaml);
  await move(tenant, (await xmlAt(tenant, goaml)).id, 'SUBMITTED').expect(200);
  await ada.save('Grounds', { 'Action taken': 'We closed the account.' });
  const file = await download(ada, 'Generate a follow-up');
  expect(file.name).toBe('STR-000001-2-v1.xml');
});

test('a CTR is generated from the reportable payments, rejected and corrected', async () => {
  const tenant = await product.register();
  await setUpFiling(tenant);
  const receiver = party(undefined, { name: 'Chidi Eze' });
  const large = { amount: 12_000_000, timestamp: hoursAgo(165) };
  await tenant.decide(payment({ id: 'large', ...large, receiver }));
  await tenant.decide(payment({ id: 'no-rate', ...large, currency: 'EUR' }));
  const { body } = await tenant.post(`${FILINGS}/threshold-reports/validate`, { kind: 'CTR' });
  await put(tenant, `${FILINGS}/parties`, { parties: entriesFor(body) });

  const ada = await open('/cases', tenant);
  await ada.sees('1 filing is due soon.');
  await ada.follow('See the deadlines');
  await ada.follow('Generate the CTR of 1 payment');
  await ada.sees('1 payment had no exchange rate');
  await ada.inspect('reportable');
  await ada.follow('Prepare CTR');
  const first = await download(ada, 'Generate and download');
  expect(first.xml).toContain('<report_code>CTR<');
  await mark(ada, 'submitted', 'Uploaded');
  await mark(ada, 'rejected', 'The holder is a company');

  await ada.follow('Correct');
  const holder = partyNamed(ada, 'Amina Bello');
  await holder.locator('summary').click();
  await holder.getByLabel('Held by').selectOption('A company');
  await ada.press('Add a director');
  await ada.fill(
    { 'First name': 'Tunde', 'Last name': 'Sample' },
    holder.getByRole('group', { name: 'Director 1' }),
  );
  await ada.fill(
    {
      ...{ 'Legal form code': 'A', 'Registration number': 'RC4412', 'Line of business': 'Haulage' },
      ...{ 'Incorporated on': '2015-03-04', Phone: '012700001', 'Street address': '4 Marina' },
      ...{ City: 'Lagos', State: 'Lagos', 'Country of address': 'NG' },
    },
    holder.getByRole('group', { name: 'Company' }),
  );
  await saveParty(ada, holder);
  const second = await download(ada, 'Generate and download');
  expect(second.name).toBe(first.name.replace('-v1', '-v2'));
  expect(second.xml).toMatch(/<director_id>.*Tunde/s);

  await ada.sees('Rejected, replaced');
  await ada.follow('Filings');
  await ada.sees(/^Submit CTR-/);
  await ada.inspect('filings');
});

test('an analyst prepares but cannot file, and a viewer finds no trace of filings', async () => {
  const tenant = await holdingTenant(product);
  await setUpFiling(tenant);
  const goaml = await caseAbout(tenant);
  await complete(tenant, goaml);
  await put(tenant, `${goaml}/context`, { suspicionConfirmedAt: hoursAgo(30) });
  const { id } = await xmlAt(tenant, goaml);

  const analyst = await open(`${caseOf(goaml)}/str`, await addMember(tenant, 'ANALYST'));
  await analyst.sees('1 filing is overdue.');
  await analyst.sees('An admin or a risk lead generates the report.');
  await analyst.page.goto('/filings/settings');
  expect(await analyst.page.getByLabel('Branch').isDisabled()).toBe(true);
  expect(await analyst.button('Upload an XSD').count()).toBe(0);

  const viewer = await open('/account', await addMember(tenant, 'VIEWER'));
  const { page } = viewer;
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(caseOf(goaml));
  await viewer.section('Timeline').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/[Ff]iling|\bSTR\b/);
  for (const address of ['/filings', `/filings/${id}`, `${caseOf(goaml)}/str`]) {
    await page.goto(address);
    await viewer.isAt('Page not found');
  }
  expect(requests.filter((url) => url.includes('/api/v1/cases/'))).not.toEqual([]);
  expect(requests.filter((url) => /regulatory-filings|goaml/.test(url))).toEqual([]);
});

import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { portraitOf } from '../support/faces.js';
import { useProduct } from '../support/product.js';
import { renderSpecimen } from '../support/specimens/index.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

const HOLDER = {
  firstName: 'Amina',
  lastName: 'Testcase',
  dateOfBirth: '1990-04-17',
  gender: 'female',
};

/** Gives the address of the verification's page. */
async function verifyWithImages(tenant) {
  const passport = await renderSpecimen({
    type: 'passport',
    seed: 1,
    person: HOLDER,
    portrait: await portraitOf('a', 0),
    damage: false,
  });
  const selfie = await portraitOf('a', 1);
  const individual = {
    first_name: HOLDER.firstName,
    last_name: HOLDER.lastName,
    date_of_birth: HOLDER.dateOfBirth,
    doc_image: passport.bytes.toString('base64'),
    selfie_image: selfie.toString('base64'),
  };
  const sandbox = await tenant.identity('sandbox');
  const { body } = await sandbox.post('/verifications/kyc', {
    subject: { country_code: 'NG', individual },
    checks: ['document_verification_with_face'],
    consent: { captured_at: '2026-01-05T09:00:00Z', source: 'mobile_app', legal_basis: 'consent' },
  });
  expect(body).toHaveProperty('verification_id');
  return `/identity/verifications/${body.verification_id}`;
}

async function countViews(tenant) {
  const { data } = await tenant.read('/orgs/audit-logs?action=evidence.viewed');
  return data.length;
}

function rowOf(visitor, table, name) {
  return visitor.page.getByRole('table', { name: table }).getByRole('row', { name });
}

test('evidence is read without its images, and each look at one is audited', async () => {
  const tenant = await product.register();
  const address = await verifyWithImages(tenant);
  const ada = await open(address, tenant);
  const evidence = ada.section('Evidence');
  await ada.page.getByText('Same person').waitFor({ timeout: 120_000 });
  await evidence.getByText('TESTCASE').waitFor();
  await rowOf(ada, 'Compared fields', 'Date of birth').getByText('Matched').waitFor();
  await rowOf(ada, 'Signals', /^Check digits/)
    .getByText('Passed')
    .waitFor();
  await rowOf(ada, 'Signals', /^Barcode/)
    .getByText('Unchecked')
    .waitFor();
  await ada.inspect('evidence-hidden');
  expect(await countViews(tenant)).toBe(0);

  await ada.press('Show evidence');
  for (const name of ['Document', 'Selfie']) {
    await evidence.getByRole('img', { name }).evaluate((image) => image.decode());
  }
  await ada.inspect('evidence-shown');
  await ada.press('Enlarge the document');
  await ada.dialog.getByRole('img', { name: 'Document' }).waitFor();
  await ada.inspect('evidence-enlarged');
  await ada.page.keyboard.press('Escape');
  expect(await countViews(tenant)).toBe(2);

  const download = ada.page.waitForEvent('download');
  await evidence.getByRole('group', { name: 'Selfie' }).getByRole('link').click();
  expect((await download).suggestedFilename()).toMatch(/\.jpeg$/);
  expect(await countViews(tenant)).toBe(3);
  await ada.follow('Audit log');
  await ada.sees('evidence.viewed');

  const viewer = await open(address, await addMember(tenant, 'VIEWER'));
  await viewer.sees('Your role cannot see the images.');
  expect(await viewer.button('Show evidence').count()).toBe(0);
});

test('an admin sets the retention period and the sites that may embed', async () => {
  const tenant = await product.register();
  const ada = await open('/settings', tenant);
  const origins = 'Sites that may embed the hosted page';
  await ada.fill({ [origins]: 'https://app.example.com/verify' });
  await ada.press('Save', ada.section('Evidence'));
  await ada.sees('Must be an origin with no path');
  await ada.wasRefused();

  await ada.save('Evidence', { 'Retention, in days': '90', [origins]: 'https://app.example.com' });
  await ada.inspect('evidence-settings');
  expect(await tenant.read('/orgs/me')).toMatchObject({
    evidenceRetentionDays: 90,
    embedOrigins: ['https://app.example.com'],
  });
});

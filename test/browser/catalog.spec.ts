import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

async function controlOf(tenant, id) {
  const { data } = await tenant.read('/rules/catalog');
  return Object.values(data)
    .flat()
    .find((control) => control.id === id);
}

test('the catalog is searched through the URL, with hits and precision', async () => {
  const tenant = await product.register();
  const large = [9_000_001, 9_000_002].map((amount) => payment({ amount }));
  await tenant.decideInTurn(large);
  const [first, second] = await tenant.read('/alerts');
  await tenant.patch(`/alerts/${first.id}`, { status: 'RESOLVED' }).expect(200);
  await tenant.patch(`/alerts/${second.id}`, { status: 'FALSE_POSITIVE' }).expect(200);

  const admin = await open('/', tenant);
  const { page } = admin;
  await admin.follow('Catalog');
  const highValue = page.getByRole('row').filter({ has: page.locator('[href$="/high_value"]') });
  await highValue.getByText('50%').waitFor();
  expect(await highValue.innerText()).toMatch(/\s2\s+50%/);
  await admin.inspect('catalog');

  await admin.fill({ Search: 'fan-in' });
  await page.waitForURL(/search=fan-in/);
  await page.reload();
  await page.getByRole('link', { name: 'Slow fan-in' }).waitFor();
  expect(await highValue.count()).toBe(0);
  await page.getByLabel('Tier').selectOption('mandatory');
  await admin.sees('No control matches');
});

test('an admin tunes a control and resets it, and a risk lead only reads it', async () => {
  const tenant = await product.register();
  const before = await controlOf(tenant, 'fan_in');
  const { label } = before.parameterSpecs.find(({ name }) => name === 'minAccounts');
  const admin = await open('/catalog/fan_in', tenant);
  await admin.save('Settings', { Severity: '33', [label]: '9' });
  await admin.sees('Tuned');
  const tuned = { severity: 33, parameters: { minAccounts: 9 } };
  expect(await controlOf(tenant, 'fan_in')).toMatchObject(tuned);
  await admin.section('Backtests').getByText('None has been run.').waitFor();
  await admin.inspect('control');

  const lead = await open('/catalog/fan_in', await addMember(tenant, 'RISK_LEAD'));
  expect(await lead.page.getByLabel(label, { exact: true }).isDisabled()).toBe(true);
  expect(await lead.button('Save').count()).toBe(0);

  await admin.press('Reset to defaults');
  await admin.page.getByLabel('On', { exact: true }).uncheck();
  await admin.save('Settings', {});
  expect(await controlOf(tenant, 'fan_in')).toEqual({ ...before, enabled: false });
});

test('a mandatory control can be made stricter, and nothing else', async () => {
  const tenant = await product.register();
  const { defaultSeverity } = await controlOf(tenant, 'structuring');
  const admin = await open('/catalog/structuring', tenant);
  expect(await admin.page.getByLabel('On', { exact: true }).isDisabled()).toBe(true);
  await admin.fill({ Severity: String(defaultSeverity - 1) });
  await admin.press('Save');
  await admin.sees(`Must be from ${defaultSeverity} to 100.`);
  await admin.inspect('control-mandatory');
  await admin.save('Settings', { Severity: '95' });
  expect((await controlOf(tenant, 'structuring')).severity).toBe(95);
});

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { at, completePayment, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { logIn, newEmail, PASSWORD } from '../support/tenant.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

test('a newcomer registers, pastes the request and sees why it was held', async () => {
  const ada = await open('/');
  await ada.isAt('Log in');
  await ada.inspect('login');
  await ada.follow('Create an organization');
  await ada.fill({
    'Organization name': 'Acme Pay',
    'First name': 'Ọláyínká',
    'Last name': 'Obi',
    Email: newEmail(),
    Password: 'short',
  });
  await ada.press('Create organization');
  await ada.page.locator('input[type=password][aria-invalid=true]').waitFor();
  await ada.inspect('register');
  await ada.wasRefused();
  await ada.fill({ Password: PASSWORD });
  await ada.press('Create organization');

  await ada.sees('Waiting for your first payment');
  await ada.inspect('first-run');
  const key = await ada.copyable('New ingestion key');
  await promisify(execFile)('sh', ['-c', await ada.copyable('Request')], {
    env: { PATH: process.env.PATH },
  });
  await ada.follow('See why');
  await ada.isAt('₦7,500,000.00');
  expect(await ada.section('Decision').innerText()).toMatch(/Review\s+84\.25/);
  expect(await ada.section('Rules that fired').innerText()).toMatch(/high.value/i);
  await ada.inspect('first-decision');

  await ada.follow('Get started');
  await ada.isAt('Get started');
  expect(await ada.page.content()).not.toContain(key);
});

test('a month of payments is paged, filtered and searched through the URL', async () => {
  const { stdout } = await product.run('demo');
  const [, email, password] = /Email +(\S+)\s+Password +(\S+)/.exec(stdout);
  const login = await logIn(product.url, email, password);
  const { data: blocked, total } = await login.read('/transactions?decision=BLOCK');
  const analyst = await open('/transactions', login);
  const { page } = analyst;
  await analyst.sees('page 1 of');
  await analyst.inspect('transactions');
  await analyst.press('Next');
  await analyst.sees('page 2 of');

  await page.getByLabel('Decision').selectOption('BLOCK');
  await analyst.sees(new RegExp(`^${total} in all · page 1`));
  await page.getByLabel('Decision').blur();
  await page.keyboard.press('/');
  await page.keyboard.type('nobody at all');
  await analyst.sees('No transactions match.');
  await page.reload();
  await analyst.sees('No transactions match.');
  expect(new URL(page.url()).search).toBe('?decision=BLOCK&search=nobody+at+all');
  expect(await page.getByLabel('Search').inputValue()).toBe('nobody at all');

  await analyst.fill({ Search: blocked[0].externalId });
  await analyst.follow(blocked[0].externalId);
  await analyst.sees('Related activity');
  await analyst.inspect('transaction');

  await page.setViewportSize({ width: 390, height: 800 });
  await analyst.inspect('transaction-phone');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a payment's text stays text, and its time is the organization's", async () => {
  const tenant = await product.register();
  const receiver = party(undefined, { name: '<img src=x>' });
  const { transactionId } = await tenant.decide({ ...completePayment(), receiver });
  const day = at(0).slice(0, 10);
  const ada = await open(`/transactions?from=${day}&to=${day}`, tenant);
  await ada.sees('13:00:00');
  await ada.page.goto(`/transactions/${transactionId}`);
  await ada.sees('Ọláyínká Adé');
  expect(await ada.section('Receiver').innerText()).toContain('<img src=x>');
  await ada.inspect('transaction-complete');

  await ada.page.goto('/transactions/unknown');
  await ada.button('Try again').waitFor();
  await ada.inspect('transaction-missing');
  await ada.wasRefused();
  await ada.page.goto('/nowhere');
  await ada.isAt('Page not found');
  await ada.page.getByRole('button', { name: 'Ada Obi' }).click();
  await ada.inspect('not-found-and-menu');
});

test('an amount keeps the decimals that a browser would round away', async () => {
  const tenant = await product.register();
  const { transactionId } = await tenant.decide(payment({ amount: 1500.75, currency: 'PKR' }));
  const ada = await open(`/transactions/${transactionId}`, tenant);
  await ada.isAt(/1,500\.75/);
});

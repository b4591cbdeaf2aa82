import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { closeAlertOf, draftRule } from '../support/backtests.js';
import { at, DAY, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct({ settings: { BACKTEST_SLICE_EVENTS: '4' } });
const open = useBrowser(product);
const over = (value) => [{ field: 'amount', operator: 'gt', value }];

test('a lead backtests a draft, watches it in shadow, and restores a version', async () => {
  const tenant = await product.register();
  const review = { name: 'Very large', severity: 70, action: 'REVIEW', conditions: over(40_000) };
  await tenant.activateRule(review);
  const answers = await tenant.decideInTurn(
    times(48, (n) => payment({ amount: 1000 * (n + 1), timestamp: at(((n * n) % 17) * DAY) })),
  );
  await closeAlertOf(tenant, answers[46], 'RESOLVED');
  await closeAlertOf(tenant, answers[47], 'FALSE_POSITIVE');
  const id = await draftRule(tenant, { name: 'Large', severity: 50, conditions: over(1000) });
  await tenant.patch(`/rules/${id}`, { severity: 90, conditions: over(20_000) }).expect(200);

  const ada = await open('/transactions', tenant);
  await ada.follow('Rules');
  await ada.page.getByRole('row', { name: /Very large.*Active.*70 8 2 50%/ }).waitFor();
  await ada.inspect('rules');
  await ada.follow('Large');
  await ada.press('Run backtest');
  await ada.sees('of 48 evaluated');
  expect(await ada.section('Backtests').innerText()).toMatch(/Matched\s+28\s+of 48/);

  await ada.press('Run in shadow');
  await ada.sees('No payment has matched yet.');
  await tenant.decide(payment({ amount: 25_000 }));
  await ada.page.reload();
  await ada.section('Shadow results').getByText('₦25,000.00').waitFor();
  await ada.inspect('rule');

  await ada.press('Compare');
  await ada.dialog.getByRole('row', { name: 'Severity 50 90' }).waitFor();
  await ada.inspect('rule-diff');
  await ada.page.keyboard.press('Escape');
  await ada.pressAndConfirm('Restore');
  await ada.sees('Copy of 1');

  await ada.pressAndConfirm('Delete');
  await ada.isAt('Rules');
  await ada.page.getByRole('link', { name: 'Large', exact: true }).waitFor({ state: 'detached' });
});

test('a change waits for a second person, who rejects one and approves another', async () => {
  const tenant = await product.register();
  const id = await tenant.activateRule({ name: 'Large', conditions: over(1000) });
  const ada = await open('/settings', tenant);
  await ada.page.getByLabel("Require a second person's approval").check();
  await ada.save('Rules', {});
  await tenant.patch(`/rules/${id}`, { conditions: over(5000) }).expect(200);

  const bola = await open('/rules', await addMember(tenant, 'RISK_LEAD'));
  await bola.follow('Approvals (1)');
  await bola.isAt('Approvals');
  await bola.follow('Large');
  await bola.sees('Replace version 1 with 2');
  await bola.inspect('rule-approval');
  await bola.press('Reject');
  await bola.fill({ Reason: 'It would miss too much' });
  await bola.press('Reject', bola.dialog);
  await bola.section('Awaiting approval').waitFor({ state: 'detached' });

  await ada.page.goto(`/rules/${id}`);
  await ada.pressAndConfirm('Deactivate');
  await ada.button('Withdraw').waitFor();
  expect(await ada.button('Approve').count()).toBe(0);
  await bola.page.reload();
  await bola.pressAndConfirm('Approve');
  await bola.section('Summary').getByText('Inactive').waitFor();

  const viewer = await open('/rules/approvals', await addMember(tenant, 'VIEWER'));
  await viewer.sees('It would miss too much');
  await viewer.inspect('approvals');
  await viewer.page.goto(`/rules/${id}`);
  await viewer.sees('None has been run.');
  for (const name of ['Activate', 'Run backtest', 'Restore', 'Delete']) {
    expect(await viewer.button(name).count()).toBe(0);
  }
});

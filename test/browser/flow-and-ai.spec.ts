import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { accounts, ring, transfers } from '../support/networks.js';
import { payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

test('a ring is drawn on its alert, and leads to each payment and its narrative', async () => {
  const tenant = await product.register();
  const { transactionId } = (await tenant.decideInTurn(ring(accounts(4)))).at(-1);
  const { alert } = await tenant.detail(transactionId);
  const analyst = await open(`/alerts/${alert.id}`, tenant);
  const flow = analyst.section('Money flow');
  const graph = flow.getByRole('group', { name: 'Graph of the payments' });
  await graph.getByRole('link', { name: '₦870,000.00 This payment' }).waitFor();

  const lefts = await graph
    .locator('.flow-account')
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().left));
  expect(lefts).toHaveLength(4);
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  expect(await graph.locator('.flow-arrow').count()).toBe(4);
  expect(await graph.locator('.flow-arrow[data-returns][data-current]').count()).toBe(1);

  await flow.getByText('Show as a table').click();
  expect(await flow.getByRole('row').last().innerText()).toMatch(/leg-3[^]*This payment[^]*Cycle/);
  await analyst.inspect('flow-ring');

  const cycle = analyst.section('Why it was raised').getByRole('row', { name: /^Cycle/ });
  await cycle.getByRole('link', { name: '₦900,000.00' }).click();
  await analyst.isAt('₦900,000.00');
  await analyst.press('Show narrative');
  await analyst.sees('a payment of NGN 900,000.00 was requested');
  await analyst.sees('Composed from the facts');
  expect(await flow.count()).toBe(0);
  await analyst.inspect('narrative');
});

test('a fan is drawn on its transaction, with one arrow for each pair of accounts', async () => {
  const tenant = await product.register();
  const aggregate = { function: 'count', groupBy: 'receiver.account', windowSeconds: 7200 };
  await tenant.activateRule({ conditions: [{ aggregate, operator: 'gt', value: 7 }] });
  const [hub, ...payers] = accounts(8);
  payers[1].name = 'The Very Long Name of a Cooperative Society <b>Limited</b>';
  await tenant.decideInTurn(transfers([payers[0], ...payers].map((one) => [one, hub, 120_000.5])));

  const analyst = await open('/transactions/leg-7', tenant);
  const graph = analyst.page.getByRole('group', { name: 'Graph of the payments' });
  await graph.getByRole('link', { name: '₦240,001.00 2 payments' }).waitFor();
  expect(await graph.locator('.flow-arrow').count()).toBe(7);
  await analyst.inspect('flow-fan');
  await graph.getByRole('link', { name: hub.accountNumber }).click();
  await analyst.isAt('Transactions');
  await analyst.page.getByRole('link', { name: 'leg-0' }).waitFor();
});

test('a described rule is refused until it is understood, then opens as a draft', async () => {
  const tenant = await product.register();
  await tenant.decide(payment());
  const lead = await open('/rules', tenant);
  await lead.press('Describe a rule');
  await lead.fill({ Scenario: 'Block transfers over ₦1m on public holidays' }, lead.dialog);
  await lead.press('Make a draft');
  await lead.sees('“public holidays” could not be understood');
  await lead.wasRefused();
  await lead.inspect('describe-refused');

  await lead.dialog.getByRole('button', { name: /^More than 5 transfers/ }).click();
  await lead.press('Make a draft');
  await lead.sees('Only payments that are each “over ₦500k” are counted.');
  await lead.sees('The built-in grammar');
  await lead.inspect('describe-draft');
  await lead.follow('Open the draft');
  await lead.isAt('More than 5 transfers over ₦500k');
  expect((await tenant.read('/rules')).data).toMatchObject([{ status: 'DRAFT' }]);

  const analyst = await open('/rules', await addMember(tenant, 'ANALYST'));
  await analyst.sees('More than 5 transfers over ₦500k');
  expect(await analyst.button('Describe a rule').count()).toBe(0);
});

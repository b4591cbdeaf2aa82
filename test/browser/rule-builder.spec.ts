import { expect, test } from '@jest/globals';
import { addMember } from '../support/accounts.js';
import { fired, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

const RULE_PAGE = /\/rules\/[\da-f-]{36}$/;
const is = (field, operator, value) => ({ field, operator, value });
const card = ({ page }, name) => page.getByRole('group', { name, exact: true });
const input = (scope, label) =>
  scope.getByLabel(label, { exact: true }).and(scope.locator('input, select')).first();
const choose = (scope, label, option) => input(scope, label).selectOption({ label: option });

/** By keyboard: the best match is the first. */
async function pick(scope, label, words) {
  await input(scope, label).fill(words);
  await scope.page().locator('[data-combobox-selected]').waitFor();
  await input(scope, label).press('Enter');
}

async function savedRule(visitor, tenant, label) {
  await visitor.press(label);
  await visitor.page.waitForURL(RULE_PAGE);
  return (await tenant.read(new URL(visitor.page.url()).pathname)).data;
}

test('a rule of every kind of condition is built, read in words and saved', async () => {
  const tenant = await product.register();
  const ada = await open('/screening/own-list', tenant);
  await ada.press('Add an entry');
  await choose(ada.dialog, 'Type', 'Account');
  await ada.fill({ Value: '0123456789', Reason: 'Our payroll' }, ada.dialog);
  await input(ada.dialog, 'List name').fill('Trusted');
  await ada.inspect('own-add-named');
  await ada.press('Add', ada.dialog);
  await ada.page.getByRole('row', { name: /on the list Trusted.*Rules only/ }).waitFor();

  await ada.page.goto('/rules/new');
  await ada.press('Save as draft');
  await ada.sees('Nothing was saved.');
  await ada.wasRefused();
  expect(await ada.page.evaluate(() => document.activeElement.labels[0].textContent)).toBe('Name');
  await ada.fill({ Name: 'Quick drain', Description: 'Money leaves as soon as it comes' });

  const first = card(ada, 'Condition 1');
  await pick(first, 'Field', 'amount');
  await choose(first, 'Against', 'a field');
  await input(first, 'Times').fill('0.9');
  await pick(first, 'Other field', 'senderIn sum');
  await input(first, 'Window').fill('200d');
  await first.getByText('Must end in a window from 1m to 90d').waitFor();
  await ada.wasRefused();
  await ada.inspect('builder-error');
  await input(first, 'Window').fill('2h');
  await ada.sees(
    'the amount is above 0.9 times the total of payments to the sender within 2 hours.',
  );

  await ada.press('Add group');
  const [listed, free] = [card(ada, 'Condition 2.1'), card(ada, 'Condition 2.2')];
  await pick(listed, 'Field', 'receiver account');
  await choose(listed, 'Operator', 'is not on the list');
  await choose(listed, 'List', 'Trusted');
  await ada.press('Add condition', card(ada, 'Group 2'));
  await pick(free, 'Field', 'metadata');
  await input(free, 'Key').fill('tier');
  await choose(free, 'Operator', 'is');
  await choose(free, 'Against', 'a number');
  await input(free, 'Value').fill('3');
  await input(free, 'Not').check();

  await ada.button('Add aggregate').last().click();
  const [aggregate, filter] = [card(ada, 'Condition 3'), card(ada, 'Condition 3.1')];
  await choose(aggregate, 'Figure', 'Total');
  await input(aggregate, 'Value').fill('2000000');
  await ada.press('Add filter');
  await pick(filter, 'Field', 'channel');
  await choose(filter, 'Operator', 'is one of');
  await input(filter, 'Values').pressSequentially('USSD,WEB,');
  await ada.page.getByRole('switch').click();
  await ada.sees(/is above 2,000,000, and more than 5 payments/);
  await ada.inspect('builder');

  const sum = {
    function: 'sum',
    field: 'baseAmount',
    groupBy: 'sender.account',
    windowSeconds: 3600,
  };
  const saved = await savedRule(ada, tenant, 'Save as draft');
  expect(saved).toMatchObject({
    name: 'Quick drain',
    status: 'DRAFT',
    velocityCheck: { windowSeconds: 600 },
  });
  expect(saved.conditions).toEqual([
    { field: 'amount', operator: 'gt', otherField: 'history.senderIn.sum.2h', factor: 0.9 },
    {
      any: [
        is('receiver.account', 'not_in_list', 'Trusted'),
        { not: is('metadata.tier', 'eq', 3) },
      ],
    },
    {
      aggregate: { ...sum, filter: [is('channel', 'in', ['USSD', 'WEB'])] },
      operator: 'gt',
      value: 2_000_000,
    },
  ]);
});

test('an edit changes only what was touched, and a masked BVN keeps its number', async () => {
  const tenant = await product.register();
  const bvn = '22233344455';
  const others = [
    is('metadata.code', 'in', ['7', 8, true]),
    is('crypto.assetAmount', 'gt', '100.000000000000000001'),
    is('monetaryContext.fees.2.amount', 'gte', 5),
    is('newDevice', 'eq', false),
  ];
  const id = await tenant.activateRule({
    conditions: [is('sender.bvn', 'eq', bvn), { not: { all: others } }, is('amount', 'gt', 5000)],
    velocityCheck: { field: 'sender.bvn', windowSeconds: 90, maxCount: 9 },
  });
  const before = (await tenant.read(`/rules/${id}`)).data;
  const ada = await open(`/rules/${id}/edit`, tenant);
  await ada.sees("the sender's BVN is ********455");
  await ada.inspect('builder-edit');
  await ada.press('Remove condition 3');
  await ada.page.getByRole('switch').click();

  const after = await savedRule(ada, tenant, 'Save new version');
  expect(after).toMatchObject({ version: 2, velocityCheck: null });
  expect(after.conditions).toEqual(before.conditions.slice(0, 2));
  expect(fired(id)(await tenant.decide(payment({ sender: party(undefined, { bvn }) })))).toBe(true);
});

test('a role that cannot write rules is offered no builder', async () => {
  const analyst = await open('/rules/new', await addMember(await product.register(), 'ANALYST'));
  await analyst.sees('Your role can read rules, but not write them.');
  expect(await analyst.button('Save as draft').count()).toBe(0);
});

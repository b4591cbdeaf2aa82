import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { logIn } from '../support/tenant.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);

/** The demo's month, with one case closed and one alert assigned. */
async function workedDemo() {
  const { stdout } = await product.run('demo');
  const [, email, password] = /Email +(\S+)\s+Password +(\S+)/.exec(stdout);
  const login = await logIn(product.url, email, password);
  const held = await login.read('/alerts?held=true&direction=OUTBOUND');
  const [mine, other] = held.filter(({ watchlistHits }) => watchlistHits.length === 0);
  const { user } = await login.read('/auth/me');
  await login.patch(`/alerts/${mine.id}`, { status: 'OPEN', assignedToId: user.id }).expect(200);
  await login.patch(`/cases/${other.caseId}`, { status: 'FALSE_POSITIVE' }).expect(200);
  return login;
}

async function leadsTo(visitor, link, title, count) {
  expect(count).toBeGreaterThan(0);
  await link.click();
  await visitor.isAt(title);
  await visitor.sees(new RegExp(`^${count.toLocaleString('en')} in all`));
  await visitor.page.goBack();
}

test('the home page follows its filters, and each figure leads to the rows that it counts', async () => {
  const login = await workedDemo();
  const ada = await open('/', login);
  const { page } = ada;
  await ada.section('Top controls').waitFor();
  await ada.inspect('overview');

  await page.getByLabel('Period').selectOption('90');
  await page.getByLabel('Direction').selectOption('OUTBOUND');
  await page.getByText('Week', { exact: true }).click();
  expect(new URL(page.url()).search).toBe('?days=90&direction=OUTBOUND&by=week');
  await page.reload();
  const { summary, charts, trendSeries } = await login.read(
    '/reports/overview?days=90&direction=OUTBOUND',
  );
  const figure = (name) => page.getByRole('main').getByRole('link', { name });
  const week = page.getByRole('figure', { name: 'Transactions a week' }).getByRole('link').nth(-2);
  const [control] = charts.topControls;
  const linkIn = (section) => ada.section(section).getByRole('link').first();
  await leadsTo(ada, week, 'Transactions', trendSeries.weekly.at(-2).transactions);
  await leadsTo(ada, figure(/^Flagged/), 'Transactions', summary.flagged);
  await leadsTo(ada, figure(/^False-positive rate/), 'Alerts', summary.alerts.falsePositives);
  await leadsTo(ada, figure(/close a case/), 'Cases', summary.timeToClose.cases.closed);
  await leadsTo(ada, linkIn('Top controls'), 'Alerts', control.alerts);
  await leadsTo(ada, linkIn('Backlog'), 'Alerts', charts.backlog[0].openAlerts);

  const [download] = await Promise.all([page.waitForEvent('download'), ada.follow('Download CSV')]);
  const csv = fs.readFileSync(await download.path(), 'utf8');
  expect(csv).toContain(`summary,total,,${summary.transactions},${summary.flagged},`);

  await linkIn('Top controls').click();
  await ada.sees(`${control.alerts} in all`);
  await ada.inspect('overview-rows');
  await ada.press('Remove Direction: Outbound');
  expect(page.url()).not.toContain('direction');
});

test('a day whose midnight comes twice leads to the rows that it counts', async () => {
  const tenant = await product.register();
  await tenant.patch('/orgs/settings', { timezone: 'America/Havana' }).expect(200);
  const timestamps = ['2025-11-01T12:00-04:00', '2025-11-02T00:30-04:00', '2025-11-02T00:30-05:00'];
  await tenant.decideInTurn(timestamps.map((timestamp) => payment({ timestamp })));
  const ada = await open('/?startDate=2025-11-01&days=2', tenant);
  const days = ada.page.getByRole('figure', { name: 'Transactions a day' }).getByRole('link');
  await leadsTo(ada, days.first(), 'Transactions', 1);
  await leadsTo(ada, days.last(), 'Transactions', 2);
});

test('an empty overview points to the first payment, and then to old history', async () => {
  const tenant = await product.register();
  const ada = await open('/', tenant);
  await ada.sees('No transactions yet');
  await ada.inspect('overview-empty');

  await tenant.decide(payment({ timestamp: '2025-06-02T00:30+01:00', currency: 'GBP', amount: 7 }));
  await ada.page.setViewportSize({ width: 390, height: 800 });
  await ada.page.reload();
  await ada.follow('Show the 30 days up to it');
  await ada.sees('£7.00 in 1 payment');
  expect(await ada.page.getByLabel('To', { exact: true }).inputValue()).toBe('2025-06-02');
  await ada.inspect('overview-phone');
});

import fs from 'node:fs';
import { expect, test } from '@jest/globals';
import { hold, holdingTenant } from '../support/held.js';
import { importUn, rescreened, SANCTIONED } from '../support/lists.js';
import { party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { overview, rolledUp } from './support.js';

const product = useProduct();
const MIGRATIONS = 'prisma/migrations';

const UNDO = `
  DROP TRIGGER note_report_correction ON transactions;
  DROP FUNCTION note_report_correction;
  DROP TABLE report_totals, report_cursors, report_corrections;
  DROP INDEX case_events_organization_id_type_created_at_idx;
  ALTER TABLE transactions DROP direction;
  ALTER TABLE alerts DROP channel, DROP direction, DROP occurred_at, DROP closed_at, DROP priority;`;

const ALERTS = `
  SELECT origin, revision, channel, direction, occurred_at, priority, closed_at IS NOT NULL AS closed
  FROM alerts ORDER BY revision`;

test('the migration gives earlier payments and alerts what new ones are stored with', async () => {
  const tenant = await holdingTenant(product);
  await tenant.decide(payment({ sender: party(undefined, { name: SANCTIONED.name }) }));
  await importUn(product, [SANCTIONED]);
  await rescreened(product);
  await hold(tenant, { amount: 9_000_000 });
  await hold(tenant, { currency: 'GBP', channel: 'WEB' });
  const { path } = await hold(tenant, { direction: 'INBOUND' });
  await tenant.patch(path, { status: 'FALSE_POSITIVE' }).expect(200);
  await rolledUp(product, tenant);
  const read = async () => ({
    alerts: await product.sql(ALERTS),
    inbound: (await overview(tenant, { direction: 'INBOUND' })).trendSeries,
    charts: (await overview(tenant)).charts,
  });
  const before = await read();
  expect(before.alerts[0]).toMatchObject({ origin: 'LIST_CHANGE', channel: null });

  const folder = fs.readdirSync(MIGRATIONS).find((name) => name.endsWith('_reports'));
  await product.sql(UNDO + fs.readFileSync(`${MIGRATIONS}/${folder}/migration.sql`, 'utf8'));
  expect(await read()).toEqual(before);
  await rolledUp(product, tenant);
  expect(await read()).toEqual(before);
});

import fs from 'node:fs';
import { hold, holdingTenant } from '../support/held.js';
import { importUn, rescreened, SANCTIONED } from '../support/lists.js';
import { party } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const product = useProduct();
const MIGRATIONS = 'prisma/migrations';

const UNDO = `
  DROP FUNCTION list_alerts, list_holding CASCADE;
  DROP INDEX transaction_listings_stopped_idx;
  DROP TABLE alert_listings;`;

const from = (name) => ({ sender: party(undefined, { name }) });
const idsOf = (...held) => held.map(({ alert }) => alert.id);

async function listed(tenant, query) {
  return (await tenant.read(`/alerts?${query}`)).map(({ id }) => id);
}

test("a search finds alerts by their payment's text, taken as text, in its own tenant", async () => {
  const [tenant, other] = [await holdingTenant(product), await holdingTenant(product)];
  const zuwaira = await hold(tenant, from('Zùwaira Bello'));
  const percent = await hold(tenant, { id: 'off-50%' });
  await hold(other, from('Zuwaira Bello'));

  expect(await listed(tenant, 'search=ZUWAIRA')).toEqual(idsOf(zuwaira));
  expect(await listed(tenant, 'search=%25')).toEqual(idsOf(percent));
  expect(await listed(tenant, 'search=zuwaira&held=false')).toEqual([]);
});

test('alerts are found and told apart, whether they were opened before the migration or after', async () => {
  const tenant = await holdingTenant(product);
  const release = ({ path }) => tenant.patch(path, { status: 'FALSE_POSITIVE' }).expect(200);
  const newlyListed = await hold(tenant, from(SANCTIONED.name));
  const releasedBefore = await hold(tenant, from('Ada Before'));
  const releasedAfter = await hold(tenant, from('Ada Between'));
  await release(releasedBefore);
  await importUn(product, [SANCTIONED]);
  await rescreened(product);
  const listChanges = await listed(tenant, 'origin=LIST_CHANGE');
  expect(listChanges).toHaveLength(1);

  const folder = fs.readdirSync(MIGRATIONS).find((name) => name.endsWith('_alert_listings'));
  await product.sql(UNDO + fs.readFileSync(`${MIGRATIONS}/${folder}/migration.sql`, 'utf8'));
  await release(releasedAfter);
  const heldAfter = await hold(tenant, from('Ada After'));

  expect(await listed(tenant, 'held=true')).toEqual(idsOf(heldAfter, newlyListed));
  expect(await listed(tenant, 'held=false')).toEqual([
    ...listChanges,
    ...idsOf(releasedAfter, releasedBefore),
  ]);
  expect(await listed(tenant, 'search=ada%20be')).toEqual(idsOf(releasedAfter, releasedBefore));
});

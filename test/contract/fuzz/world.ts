import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { fullTenant } from '../../support/full-tenant.js';
import { holdingTenant } from '../../support/held.js';
import { importUn, SANCTIONED } from '../../support/lists.js';
import { Receiver } from '../../support/receiver.js';
import { kindOf } from '../../support/routes.js';
import { IdentityClient } from '../../support/tenant.js';
import { callSchema } from './changes.js';
import { EXAMPLES } from './examples/index.js';
import { leastExample } from './places.js';

/** Real rows for the routes to work on, and the one server that a URL may name. */
export async function createWorld(product) {
  await importUn(product, [SANCTIONED]);
  const [entry] = await product.sql('SELECT id, load_id FROM list_entries');
  const tenant = await fullTenant(product, 'fuzz');
  const shared = { adapters: 'paystack', catalog: 'high_value', versions: 1, providers: 'dojah' };
  const challenger = await holdingTenant(product, 'CHALLENGE');
  await challenger.patch('/orgs/challenge-policy', { enabled: true }).expect(200);
  const create = { width: 64, height: 64, channels: 3, background: 'grey' };
  return {
    product,
    tenant,
    challenger,
    holder: await holdingTenant(product),
    /** Its settings are changed at will, since no other example depends on them. */
    spare: await product.register(),
    identity: new IdentityClient(product.url, tenant.identityKey),
    ids: { ...tenant.ids, ...shared, loads: entry.load_id, entries: entry.id },
    url: (await new Receiver().start()).url,
    picture: await sharp({ create }).jpeg().toBuffer(),
  };
}

/** A call that the route should accept: what the document requires, and what `EXAMPLES` adds. */
export async function validCall(world, operation) {
  const least = leastExample(callSchema(operation));
  const { id, ...given } = (await EXAMPLES[operation.name]?.(world)) ?? {};
  const names = Object.keys(least.path);
  const ids = names.map((name) => [name, world.ids[kindOf(operation.path, name)] ?? randomUUID()]);
  return {
    caller: world.tenant,
    ...given,
    path: { ...Object.fromEntries(ids), ...(id && { [names.at(-1)]: id }), ...given.path },
    query: { ...least.query, ...given.query },
    header: {},
    body: least.body && { ...least.body, ...JSON.parse(JSON.stringify(given.body ?? {})) },
  };
}

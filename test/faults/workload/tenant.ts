import { holdingTenant } from '../../support/held.js';
import { connect } from '../../support/identity.js';
import { registerTenant } from '../../support/tenant.js';
import { WINDOW_FACTS } from './payments.js';

export const PRICE_MINOR = 5_000;
export const FUNDS_MINOR = 100_000_000;

/** An organization that holds USSD payments, takes callbacks, and pays for its BVN checks. */
export async function prepareTenant(rig) {
  const tenant = await holdingTenant({ register: () => registerTenant(rig.instances[0].url) });
  const conditions = WINDOW_FACTS.map(({ name }) => ({ field: name, operator: 'gte', value: 0 }));
  await tenant.activateRule({ conditions, severity: 1 });
  await rig.receiver.connect(tenant);
  await connect(tenant, 'dojah', rig.provider);
  await Promise.all([
    rig.run('wallet', 'set-price', 'bvn', String(PRICE_MINOR / 100)),
    rig.run('wallet', 'credit', tenant.organizationId, String(FUNDS_MINOR / 100)),
  ]);
  return { tenant, identity: await tenant.identity('production') };
}

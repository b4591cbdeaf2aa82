import { payment } from './payments.js';

/** An organization at which every USSD payment is held for review. */
export async function holdingTenant(product, action = 'REVIEW') {
  const tenant = await product.register();
  await tenant.activateRule({
    name: 'USSD',
    severity: 70,
    action,
    conditions: [{ field: 'channel', operator: 'eq', value: 'USSD' }],
  });
  return tenant;
}

export async function hold(tenant, details = {}) {
  const body = payment({ channel: 'USSD', ...details });
  const evaluation = await tenant.decide(body, { key: encodeURIComponent(body.id) });
  const [alert] = await tenant.read(`/alerts?transactionId=${evaluation.transactionId}`);
  return { ...evaluation, body, alert, path: `/alerts/${alert.id}` };
}

export async function openCase(client, { path }) {
  return `/cases/${(await client.post(`${path}/open-case`).expect(201)).body.data.id}`;
}

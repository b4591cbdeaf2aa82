import { randomUUID } from 'node:crypto';
import request from 'supertest';
import { useProduct } from '../support/product.js';
import { readRoutes } from '../support/routes.js';

const product = useProduct();
let tenant;
let guarded;
beforeAll(async () => {
  tenant = await product.register();
  guarded = (await readRoutes(product.url)).filter(({ credentials }) => credentials.length > 0);
});

async function statusOf({ method, path, name }, headers) {
  const target = path.replace(/\{\w+\}/g, randomUUID());
  const response = await request(product.url)[method](target).set(headers);
  return [name, response.status];
}

test('every guarded route is 401 without its own kind of credential', async () => {
  expect(guarded.length).toBeGreaterThan(10);
  for (const route of guarded) {
    const attempts = [{}, { Cookie: 'sessionToken=forged', 'x-api-key': 'forged' }];
    if (!route.credentials.includes('login')) attempts.push({ Cookie: tenant.cookie });
    if (!route.credentials.includes('ingestion-key')) attempts.push({ 'x-api-key': tenant.apiKey });
    for (const headers of attempts)
      expect(await statusOf(route, headers)).toEqual([route.name, 401]);
  }
});

test.each(['RISK_LEAD', 'ANALYST', 'VIEWER'])(
  '%s is 403 on exactly the routes that do not list it',
  async (role) => {
    await product.sql('UPDATE memberships SET role = $1', [role]);
    for (const route of guarded.filter(
      ({ roles, path }) => roles.length > 0 && !path.endsWith('logout'),
    )) {
      const [name, status] = await statusOf(route, { Cookie: tenant.cookie });
      expect([name, status === 403]).toEqual([name, !route.roles.includes(role)]);
    }
  },
);

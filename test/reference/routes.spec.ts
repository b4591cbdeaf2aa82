import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { useProduct } from '../support/product.js';
import { readRoutes } from '../support/routes.js';

const EVERY_ROLE = 'ADMIN,RISK_LEAD,ANALYST,VIEWER';
const CREDENTIALS = { none: [], cookie: ['login'] };

const product = useProduct();

test('each served route of the specification has its credential, roles and status', async () => {
  const file = path.join(process.env.REFERENCE_DATA, '../spec/routes.tsv');
  const specified = parse(fs.readFileSync(file), { columns: true, delimiter: '\t' });
  const served = new Map((await readRoutes(product.url)).map((route) => [route.name, route]));
  const rows = specified.filter((row) => served.has(`${row.method} ${row.path}`));
  expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) {
    const roles = row.roles === '-' ? EVERY_ROLE : row.roles;
    expect(served.get(`${row.method} ${row.path}`)).toMatchObject({
      path: row.path,
      credentials: CREDENTIALS[row.credential] ?? [row.credential],
      roles: row.credential === 'cookie' ? roles.split(',') : [],
      statuses: expect.arrayContaining([row.status]),
    });
  }
  console.log(`${rows.length} of the ${specified.length} specified routes are served.`);
});

import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { SPECIFIED_ROUTES } from '../contract/specified-routes.js';

const EVERY_ROLE = 'ADMIN,RISK_LEAD,ANALYST,VIEWER';
const CREDENTIALS = { none: [], cookie: ['login'] };

function routeOf(row) {
  const roles = row.roles === '-' ? EVERY_ROLE : row.roles;
  return {
    name: `${row.method} ${row.path}`,
    credentials: CREDENTIALS[row.credential] ?? [row.credential],
    roles: row.credential === 'cookie' ? roles.split(',') : [],
    status: row.status,
  };
}

function byName(routes) {
  return routes.toSorted((a, b) => a.name.localeCompare(b.name));
}

test("our table of routes equals the specification's", () => {
  const file = path.join(process.env.REFERENCE_DATA, '../spec/routes.tsv');
  const rows = parse(fs.readFileSync(file), { columns: true, delimiter: '\t' });
  expect(byName(SPECIFIED_ROUTES)).toEqual(byName(rows.map(routeOf)));
});

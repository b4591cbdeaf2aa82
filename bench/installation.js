import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { leaseEmbeddedDatabase } from '../dist/platform/database/embedded/lease.js';
import { startServer } from '../test/support/server.js';
import { FEW_RULES } from './rules.js';

/** Runs the product on a Postgres of its own, with one organization, for the length of `work`. */
export async function withInstallation(work, rules = FEW_RULES) {
  // Beside the checkout, since the system's temporary folder may be in memory, where fsync is free.
  const settings = {
    DATA_DIR: fs.mkdtempSync(path.resolve('.data-bench-')),
    EMBEDDED_DB: 'postgres',
  };
  let server;
  try {
    server = await startServer(settings);
    return await work({
      settings,
      server,
      ...(await setUpOrganization(server.url, 'bench', rules)),
    });
  } finally {
    await server?.stop();
    fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  }
}

export async function withDatabase({ DATA_DIR }, work) {
  const lease = await leaseEmbeddedDatabase(DATA_DIR, 'postgres');
  const client = new pg.Client(lease.address.url);
  await client.connect();
  try {
    return await work(client);
  } finally {
    await client.end();
    await lease.close();
  }
}

export async function countStored(settings) {
  const { rows } = await withDatabase(settings, (client) =>
    client.query(`SELECT (SELECT count(*)::int FROM transactions) AS stored,
                         (SELECT count(*)::int FROM alerts) AS alerts`),
  );
  return rows[0];
}

const BACKGROUND_WORK = `
  SELECT FROM outbox_events
  UNION ALL SELECT FROM pg_stat_activity WHERE backend_type = 'autovacuum worker'`;
const MAX_SETTLING_SECONDS = 120;

/** Waits for the work that decisions leave behind, so that it is not charged to what comes next. */
export function untilQuiet(settings) {
  return withDatabase(settings, async (client) => {
    for (let second = 0; second < MAX_SETTLING_SECONDS; second++) {
      await sleep(1000);
      if ((await client.query(`${BACKGROUND_WORK} LIMIT 1`)).rowCount === 0) return;
    }
    console.log('Background work goes on, and may slow the next measure.');
  });
}

/** `VmRSS` is what a process holds now, and `VmHWM` the most that it has held. Linux only. */
export function megabytesOf({ pid }, figure) {
  const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round(Number(new RegExp(`${figure}:\\s*(\\d+)`).exec(status)[1]) / 1024);
}

/** `call` sends a JSON body or a form as its administrator. */
export async function setUpOrganization(url, name = 'bench', rules = FEW_RULES) {
  let cookie = '';
  const call = async (method, route, body) => {
    const isForm = body instanceof FormData;
    const headers = isForm ? { cookie } : { 'content-type': 'application/json', cookie };
    const response = await fetch(`${url}/api/v1${route}`, {
      method,
      headers,
      body: isForm ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? cookie;
    return response.json();
  };
  const login = { email: `${name}@example.com`, password: 'a password for the benchmark' };
  const names = { organizationName: 'Bench', firstName: 'Bench', lastName: 'Mark' };
  const { apiKey } = await call('POST', '/auth/register', { ...names, ...login });
  const logIn = () => call('POST', '/auth/login', login);
  await logIn();
  for (const rule of rules) {
    const labels = { name: 'Benchmark rule', description: 'Benchmark rule', severity: 70 };
    const { data } = await call('POST', '/rules', { ...labels, ...rule });
    await call('PATCH', `/rules/${data.id}/status`, { status: 'ACTIVE' });
  }
  return { apiKey, call, logIn };
}

import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import pg from 'pg';
import { eventually } from '../support/eventually.js';
import { payment, times } from '../support/payments.js';
import { describeOnPostgres, temporaryFolder, useProduct } from '../support/product.js';
import { runCommand, startServer } from '../support/server.js';
import { PASSWORD, registerTenant } from '../support/tenant.js';

const started = [];
afterAll(() => Promise.all(started.map((server) => server.stop())));

async function start(settings) {
  started.push(await startServer(settings));
  return started.at(-1);
}

/** The keeper that this server started, which is its only child. */
function keeperOf(server) {
  return Number(execFileSync('pgrep', ['-P', String(server.pid)], { encoding: 'utf8' }));
}

describe('the embedded database', () => {
  const settings = { EMBEDDED_DB: process.env.EMBEDDED_DB };
  const isRunning = () => fs.existsSync(path.join(settings.DATA_DIR, 'keeper.sock'));
  let server;
  let tenant;

  beforeAll(async () => {
    // Only its owner can enter a temporary folder, as with root's home. Long paths must work too.
    settings.DATA_DIR = path.join(temporaryFolder(), 'a long name '.repeat(12).trim());
    server = await start(settings);
    tenant = await registerTenant(server.url);
  });

  async function expectSurvives(interrupt) {
    const bodies = times(30, () => payment());
    const answers = await Promise.all(bodies.map((body) => tenant.decide(body, { key: body.id })));
    await interrupt();
    server = await start(settings);
    tenant.url = server.url;
    expect(await Promise.all(bodies.map((body) => tenant.decide(body, { key: body.id })))).toEqual(
      answers,
    );
  }

  test('stops with the server, and keeps its data', () =>
    expectSurvives(async () => {
      expect(await server.stop()).toBe(0);
      expect(isRunning()).toBe(false);
    }));

  test('stops with a server whose log nobody reads any more', () =>
    expectSurvives(async () => {
      server.stopReading();
      expect(await server.stop()).toBe(0);
    }));

  test('keeps its data when the server is killed', () =>
    expectSurvives(() => server.stop('SIGKILL')));

  test('keeps its data when its keeper is killed, which the server reports', () =>
    expectSurvives(async () => {
      process.kill(keeperOf(server), 'SIGKILL');
      expect(await server.exited).toBe(1);
      expect(server.output()).toContain('The embedded database stopped');
    }));

  test('is apart from a copy of its folder', async () => {
    const copy = path.join(temporaryFolder(), 'copy');
    execFileSync('cp', ['-a', settings.DATA_DIR, copy]);
    const { email } = await registerTenant((await start({ DATA_DIR: copy })).url);
    await tenant.post('/auth/login', { email, password: PASSWORD }).expect(401);
  });

  test('refuses another kind, and a wrong master key', async () => {
    const other = fs.existsSync(path.join(settings.DATA_DIR, 'pglite')) ? 'postgres' : 'pglite';
    const wrongKind = await runCommand(['serve'], { ...settings, EMBEDDED_DB: other });
    const wrongKey = await runCommand(['serve'], { ...settings, MASTER_KEY: 'k'.repeat(32) });
    expect(wrongKind).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^EMBEDDED_DB is \w+, but/),
    });
    expect(wrongKey).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The master key does not open/),
    });
  });

  test('does not outlive a killed server', async () => {
    await server.stop('SIGKILL');
    await eventually(() => expect(isRunning()).toBe(false));
  });
});

test('wrong settings and an unreachable database are named, without a stack or a password', async () => {
  const invalid = await runCommand(['serve'], { PORT: 'eighty' });
  const url = `postgres://user:hunter2@localhost/db?host=${temporaryFolder()}`;
  const unreachable = await runCommand(['serve'], { DATABASE_URL: url });
  expect([invalid.code, unreachable.code]).toEqual([1, 1]);
  expect(invalid.stderr + unreachable.stderr).toMatch(/PORT must be[^]*Check DATABASE_URL/);
  expect(invalid.stderr + unreachable.stderr).not.toMatch(/hunter2|\n +at /);
});

describeOnPostgres('with an outside database', () => {
  const product = useProduct();

  /** Starts a payment that waits on its tenant's lock, and gives the way to let it through. */
  async function stalledPayment(tenant, server) {
    const blocker = new pg.Client(product.settings.DATABASE_URL);
    await blocker.connect();
    await blocker.query('BEGIN; SELECT 1 FROM tenant_sequences FOR UPDATE');
    const response = tenant.submit(payment(), server).then((answer) => answer);
    const waiting =
      "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    const pid = await eventually(async () => (await product.sql(waiting))[0].pid);
    return { response, pid, release: () => blocker.end() };
  }

  test('a stop lets the request in flight finish', async () => {
    const server = await product.startInstance();
    const { response, release } = await stalledPayment(await product.register(), server);
    const exited = server.stop();
    await eventually(() => expect(server.output()).toContain('Stopping'));
    await release();
    expect([(await response).status, await exited]).toEqual([200, 0]);
  });

  test('a broken connection is 503, and the next request works', async () => {
    const tenant = await product.register();
    const { response, pid, release } = await stalledPayment(tenant, product.servers[0]);
    await product.sql('SELECT pg_terminate_backend($1)', [pid]);
    await release();
    expect(await response).toMatchObject({ status: 503, headers: { 'retry-after': '1' } });
    await tenant.submit(payment()).expect(200);
  });

  test.each([
    ["checksum = 'edited'", /was edited after it ran/],
    ["migration_name = '9_future' || migration_name", /of a newer release/],
  ])('a migration ledger with %s stops the start', async (change, message) => {
    await product.sql(`UPDATE _prisma_migrations SET ${change}`);
    expect((await product.run('serve')).stderr).toMatch(message);
  });
});

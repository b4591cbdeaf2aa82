import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import request from 'supertest';
import { payment } from '../support/payments.js';
import { temporaryFolder } from '../support/product.js';
import { startServer } from '../support/server.js';
import { registerTenant } from '../support/tenant.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** `npm run` hands down the checkout's `ignore-scripts`, which a user's shell does not have. */
const AS_A_USER = {
  ...process.env,
  npm_config_ignore_scripts: undefined,
  ONNXRUNTIME_NODE_INSTALL: 'skip',
};

async function npm(cwd, ...args) {
  const options = { cwd, env: AS_A_USER, maxBuffer: 2 ** 24 };
  return (await promisify(execFile)('npm', [...args, '--loglevel=error'], options)).stdout;
}

async function expectToServe(command, EMBEDDED_DB) {
  expect(fs.realpathSync(command)).not.toContain(CHECKOUT);
  const server = await startServer({ DATA_DIR: temporaryFolder(), EMBEDDED_DB }, [
    command,
    'serve',
  ]);
  try {
    const page = await request(server.url).get('/').accept('html').expect(200);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page.text);
    await request(server.url)
      .get(script)
      .expect(200)
      .expect('content-type', /javascript/);
    const tenant = await registerTenant(server.url);
    const large = payment({ amount: 7_500_000, behavior: { newDeviceDetected: true } });
    expect(await tenant.decide(large)).toMatchObject({ decision: 'REVIEW' });
    expect(await tenant.read('/alerts')).toHaveLength(1);
  } finally {
    expect(await server.stop()).toBe(0);
  }
}

test('a packed tarball, installed globally, serves the console and decides a payment', async () => {
  const folder = temporaryFolder();
  const packed = await npm(CHECKOUT, 'pack', '--pack-destination', folder);
  const tarball = path.join(folder, packed.trim().split('\n').at(-1));
  await npm(folder, 'install', '--global', '--prefix', folder, tarball);
  await expectToServe(path.join(folder, 'bin/maigadi'), 'pglite');
});

test('the last commit, installed from its git URL, does too', async () => {
  const folder = temporaryFolder();
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  await npm(folder, 'install', `git+${pathToFileURL(CHECKOUT)}`);
  await expectToServe(path.join(folder, 'node_modules/.bin/maigadi'), 'auto');
});

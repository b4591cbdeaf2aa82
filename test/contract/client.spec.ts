import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import request from 'supertest';
import { holdingTenant } from '../support/held.js';
import { temporaryFolder, useProduct } from '../support/product.js';
import { builtDocument } from './document.js';

const inRepository = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const GENERATOR = inRepository('console/node_modules/openapi-typescript/bin/cli.js');
const COMPILER = inRepository('node_modules/typescript/bin/tsc');

const product = useProduct();

/** An empty project with the console's packages, among which is openapi-fetch. */
function newProject() {
  const folder = temporaryFolder();
  fs.writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  fs.symlinkSync(inRepository('console/node_modules'), path.join(folder, 'node_modules'));
  fs.copyFileSync(
    inRepository('test/contract/client/decide-payment.ts'),
    path.join(folder, 'main.ts'),
  );
  return folder;
}

async function node(cwd, ...args) {
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd }).catch((error) => {
    throw new Error(error.message + error.stdout);
  });
  return stdout.trim();
}

test('the served document is the one that the other tests read', async () => {
  const { body } = await request(product.url).get('/openapi.json').expect(200);
  expect(body).toEqual(builtDocument());
});

test('a client generated from the served document compiles, and decides a payment', async () => {
  const tenant = await holdingTenant(product);
  const folder = newProject();
  await node(folder, GENERATOR, `${product.url}/openapi.json`, '--output', 'schema.ts');
  await node(folder, COMPILER, '--strict', '--module', 'nodenext', '--target', 'es2023', 'main.ts');

  const call = "console.log(await (await import('./main.js')).decide(...process.argv.slice(1)))";
  const decision = await node(
    folder,
    '--input-type=module',
    '-e',
    call,
    product.url,
    tenant.apiKey,
  );
  expect(decision).toBe('REVIEW');
  expect(await tenant.detail('from-a-generated-client')).toMatchObject({ amount: 2500, decision });
});

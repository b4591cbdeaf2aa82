import fs from 'node:fs';
import path from 'node:path';
import { party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { runCommand } from '../support/server.js';

const product = useProduct();
const keyFile = () => path.join(product.settings.DATA_DIR, 'master.key');
const readKey = () => fs.readFileSync(keyFile(), 'utf8').trim();
const run = (settings, ...args) => runCommand(args, { ...product.settings, ...settings });

let tenant, filePath;

beforeAll(async () => {
  tenant = await product.register();
  const velocityCheck = { field: 'sender.bvn', windowSeconds: 3600, maxCount: 1 };
  await tenant.activateRule({ name: 'Same BVN', velocityCheck });
  await tenant.decide(payWithBvn());
  await tenant.decide(payWithBvn());
  const [alert] = await tenant.read('/alerts');
  const { body } = await tenant.post(`/alerts/${alert.id}/open-case`).expect(201);
  const files = `/cases/${body.data.id}/files`;
  const stored = await tenant.post(files).attach('file', Buffer.from('secret'), 'a.txt');
  filePath = `${files}/${stored.body.data.id}`;
});

function payWithBvn() {
  return payment({ sender: party(undefined, { bvn: '22123456789' }) });
}

/** An old file decrypts, and a BVN's keyed hash still finds its earlier payments. */
async function expectToOpen({ url }) {
  tenant.url = url;
  expect((await tenant.get(filePath).expect(200)).text).toBe('secret');
  expect(await tenant.decide(payWithBvn())).toMatchObject({ decision: 'BLOCK' });
}

async function expectRefusal(settings, message) {
  expect(await run(settings, 'serve')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
}

test('a key file is rotated beside a running server, and the old key stops working', async () => {
  const oldKey = readKey();
  expect(await product.run('keys', 'rotate')).toMatchObject({ code: 0 });
  await expectToOpen(product.servers[0]);
  await expectToOpen(await product.startInstance({ MASTER_KEY: readKey() }));
  await expectRefusal({ MASTER_KEY: oldKey }, /^The master key does not open/);

  // A crash between the commit and the change of the file leaves the old key in it.
  const newKey = readKey();
  fs.writeFileSync(keyFile(), oldKey);
  expect(await product.run('orgs', 'list')).toMatchObject({ code: 0 });
  fs.writeFileSync(keyFile(), newKey);
});

test('MASTER_KEY is rotated to NEW_MASTER_KEY, which is written nowhere', async () => {
  const [MASTER_KEY, NEW_MASTER_KEY] = [readKey(), 'a new key of enough characters to be taken'];
  expect((await run({ MASTER_KEY }, 'keys', 'rotate')).stderr).toMatch(/^Set NEW_MASTER_KEY/);
  expect(await run({ MASTER_KEY, NEW_MASTER_KEY }, 'keys', 'rotate')).toMatchObject({ code: 0 });
  await expectToOpen(await product.startInstance({ MASTER_KEY: NEW_MASTER_KEY }));
  await expectRefusal({}, /^The master key does not open/);
});

test('a missing key stops the start, and none is made in its place', async () => {
  fs.rmSync(keyFile());
  fs.rmSync(path.join(product.settings.DATA_DIR, 'master-keys'), { recursive: true });
  await expectRefusal({}, /^There is no master key\. Set MASTER_KEY/);
  expect(fs.existsSync(keyFile())).toBe(false);
});

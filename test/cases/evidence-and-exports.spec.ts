import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { hold, holdingTenant, openCase } from '../support/held.js';
import { party } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { Receiver } from '../support/receiver.js';

const product = useProduct();
const NAME = 'Ọláyínká Ngọzị Ɗanjuma Ƙano';
const hasPdfReader = spawnSync('pdftotext', ['-v']).status === 0;
let tenant;
let casePath;
beforeEach(async () => {
  tenant = await holdingTenant(product);
  const parties = {
    sender: party('1', { name: NAME, bvn: '22299988877' }),
    receiver: party('2', { name: '=HYPERLINK("x")' }),
  };
  casePath = await openCase(tenant, await hold(tenant, parties));
});

const upload = (bytes, options) => tenant.post(`${casePath}/files`).attach('file', bytes, options);
const attach = (fileUrl, to = casePath) =>
  tenant.post(`${to}/attachments`, { fileName: 'Ẹ̀rí.html', fileUrl, contentType: 'text/html' });
const download = (id) => tenant.get(`${casePath}/attachments/${id}/download`).responseType('blob');

test('an upload is stored encrypted, and comes back whole and inert', async () => {
  const bytes = Buffer.concat([
    Buffer.from('<script>evidence</script>'),
    Buffer.from([0, 255, 254]),
  ]);
  const { data: file } = (
    await upload(bytes, { filename: 'Ẹ̀rí.html', contentType: 'text/html' }).expect(201)
  ).body;
  expect(file).toMatchObject({
    fileName: 'Ẹ̀rí.html',
    sha256: createHash('sha256').update(bytes).digest('hex'),
  });
  const response = await download((await attach(file.fileUrl).expect(201)).body.data.id).expect(
    200,
  );
  expect(response.body).toEqual(bytes);
  expect(response.headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringMatching(/^attachment/),
  });
  const onDisk = fs.readFileSync(
    path.join(product.settings.DATA_DIR, 'files', tenant.organizationId, file.id),
  );
  expect(onDisk.includes('evidence')).toBe(false);
  await attach(file.fileUrl, await openCase(tenant, await hold(tenant))).expect(400);
});

test('a missing, empty, broken or oversized upload is refused', async () => {
  await tenant.post(`${casePath}/files`, {}).expect(400);
  await upload(Buffer.alloc(0), 'a.txt').expect(400);
  await tenant
    .post(`${casePath}/files`)
    .type('multipart/form-data; boundary=b')
    .send('--b\r\nnonsense')
    .expect(400);
  await upload(Buffer.alloc(25 * 1024 * 1024 + 1), 'a.bin').expect(413);
});

test('a URL that is not ours is never fetched or redirected to', async () => {
  const elsewhere = await new Receiver().start();
  const fileUrl = `http://127.0.0.1:${elsewhere.port}/a.pdf`;
  const { id } = (await attach(fileUrl).expect(201)).body.data;
  const { body } = await tenant.get(`${casePath}/attachments/${id}/download`).expect(409);
  expect([body.code, body.fileUrl, elsewhere.requests]).toEqual([
    'external_attachment',
    fileUrl,
    [],
  ]);
});

test('formulas stay text in the CSV, the BVN stays masked in the JSON, and exports are audited', async () => {
  await tenant.post(`${casePath}/notes`, { body: '@SUM(1)\n"quoted", too' }).expect(201);
  const rows = parse((await tenant.get(`${casePath}/export?format=csv`).expect(200)).text, {
    columns: true,
    bom: true,
  });
  expect(rows.find(({ record }) => record === 'payment')).toMatchObject({
    who: NAME,
    counterparty: '\'=HYPERLINK("x")',
    amount: '1000',
  });
  expect(rows.find(({ record }) => record === 'note').text).toBe('\'@SUM(1)\n"quoted", too');
  const { body } = await tenant.get(`${casePath}/export`).expect(200);
  expect(body).toMatchObject({
    caseReference: 'CASE-000001',
    transaction: { sender: { bvn: '********877' } },
  });
  await tenant.get(`${casePath}/export?format=docx`).expect(400);
  expect((await tenant.read('/orgs/audit-logs?action=case.exported')).total).toBe(2);
});

(hasPdfReader ? test : test.skip)(
  'the PDF keeps ₦ and Yoruba, Igbo and Hausa letters (needs pdftotext)',
  async () => {
    await tenant
      .post(`${casePath}/notes`, { body: 'A long note. '.repeat(300) + 'x'.repeat(6000) })
      .expect(201);
    const { body } = await tenant
      .get(`${casePath}/export?format=pdf`)
      .responseType('blob')
      .expect('content-type', 'application/pdf');
    const text = execFileSync('pdftotext', ['-', '-'], {
      input: body,
      encoding: 'utf8',
    }).normalize();
    for (const expected of [NAME, '₦1,000.00', 'channel is USSD', 'Page 2 of'])
      expect(text).toContain(expected);
  },
);

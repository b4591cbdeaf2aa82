import 'reflect-metadata';
import { hash, randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { loadSettings } from '../../src/platform/config/load-settings.js';
import { FieldCipher } from '../../src/platform/crypto/field-cipher.js';
import { LocalFileStore } from '../../src/platform/storage/local-file-store.js';
import { LocalUploads } from '../../src/platform/storage/local-uploads.js';
import { S3Bucket } from '../../src/platform/storage/s3/s3-bucket.js';
import { S3FileStore } from '../../src/platform/storage/s3/s3-file-store.js';
import { S3Uploads } from '../../src/platform/storage/s3/s3-uploads.js';
import { Storage } from '../../src/platform/storage/storage.js';
import { MAX_UPLOAD_BYTES, UploadTooLarge } from '../../src/platform/storage/uploads.js';
import { cipherOf } from '../support/cipher.js';
import { eventually } from '../support/eventually.js';
import { describeWithMinio, startMinio } from '../support/minio.js';
import { temporaryFolder, useProduct } from '../support/product.js';

const FILE = Buffer.from('a private document');
const cipher = new FieldCipher({
  fieldKeys: new Map([['k1', randomBytes(32)]]),
  currentKeyId: 'k1',
  indexKey: randomBytes(32),
});
const newKey = () => ({ organizationId: randomUUID(), id: 'art_0f-preview' });

function expecting(bytes, { contentType = 'image/png', lifeMs = 600_000 } = {}) {
  return { sha256: hash('sha256', bytes), contentType, expiresAt: new Date(Date.now() + lifeMs) };
}

function put({ uploadUrl, method, headers }, body, moreHeaders = {}) {
  return fetch(uploadUrl, { method, headers: { ...headers, ...moreHeaders }, body });
}

async function refusalOf(sent) {
  const response = await sent;
  return [response.status, (await response.json()).code];
}

async function keepsReplacesAndRemoves(storage) {
  const key = newKey();
  await storage.remove(key);
  const versions = [Buffer.alloc(100_000, 'a'), Buffer.alloc(50_000, 'b')];
  await Promise.all(versions.map((bytes) => storage.put(key, bytes)));
  expect(versions.map(String)).toContain(String(await storage.get(key)));
  await storage.put(key, FILE);
  expect(await storage.get(key)).toEqual(FILE);
  await storage.remove(key);
  await expect(storage.get(key)).rejects.toThrow(/is not in/);
  await expect(storage.put({ ...key, id: '../other' }, FILE)).rejects.toThrow(/file key/);
}

test('local storage keeps, replaces and removes whole files', async () => {
  const settings = loadSettings({ DATA_DIR: temporaryFolder() });
  await keepsReplacesAndRemoves(new Storage(new LocalFileStore(settings.filesDir), cipher));
});

describe('local uploads', () => {
  const product = useProduct();
  let settings;
  let uploads;
  beforeAll(async () => {
    settings = loadSettings({ ...product.settings, PUBLIC_URL: product.url });
    uploads = new LocalUploads(settings, await cipherOf(product, settings));
  });

  test('take any bytes of any type, encrypted, and a second upload replaces the first', async () => {
    const key = newKey();
    const target = await uploads.issue(key, expecting(FILE, { contentType: 'application/json' }));
    expect(await uploads.read(key)).toBeUndefined();
    expect((await put(target, '{ not the file')).status).toBe(200);
    expect((await put(target, FILE)).status).toBe(200);
    expect(await uploads.read(key)).toEqual(FILE);
    const onDisk = fs.readFileSync(path.join(settings.filesDir, target.objectKey));
    expect(onDisk.includes(FILE)).toBe(false);
    await uploads.discard(key);
    expect(await uploads.read(key)).toBeUndefined();
  });

  test('refuse a changed token, an expired one and a file that is too large', async () => {
    const key = newKey();
    const target = await uploads.issue(key, expecting(FILE));
    for (const [from, to] of [
      ['art_0f', 'art_1f'],
      ['preview.', 'preview.9'],
      [/[^/]+$/, 'x'],
    ]) {
      const changed = { ...target, uploadUrl: target.uploadUrl.replace(from, to) };
      expect(await refusalOf(put(changed, FILE))).toEqual([403, 'invalid_upload_target']);
    }
    const expired = await uploads.issue(key, expecting(FILE, { lifeMs: -1 }));
    expect(await refusalOf(put(expired, FILE))).toEqual([403, 'upload_target_expired']);
    const tooLarge = Buffer.alloc(MAX_UPLOAD_BYTES + 1);
    expect(await refusalOf(put(target, tooLarge))).toEqual([413, 'body_too_large']);
    expect(await uploads.read(key)).toBeUndefined();
    expect((await put(target, tooLarge.subarray(1))).status).toBe(200);
  });

  test('are open to pages of other sites', async () => {
    const target = await uploads.issue(newKey(), expecting(FILE));
    const headers = { origin: 'https://shop.example' };
    const preflight = await fetch(target.uploadUrl, { method: 'OPTIONS', headers });
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get('access-control-allow-methods')).toBe('PUT');
    const response = await put(target, FILE, headers);
    expect(response.status).toBe(200);
    expect(response.headers.get('access-control-allow-origin')).toBe('*');
  });
});

describeWithMinio('a real S3 server', () => {
  let minio;
  let settings;
  let uploads;
  const product = useProduct({ settings: async () => (minio = await startMinio()).settings });
  beforeAll(() => {
    settings = loadSettings(minio.settings);
    uploads = new S3Uploads(settings);
  });
  afterAll(() => minio?.stop());

  test('is named when the product starts', async () => {
    await eventually(() => expect(product.servers[0].output()).toContain('S3 bucket maigadi'));
  });

  test('keeps, replaces and removes whole files, encrypted', async () => {
    const storage = new Storage(new S3FileStore(settings), cipher);
    await keepsReplacesAndRemoves(storage);
    const key = newKey();
    await storage.put(key, FILE);
    const stored = await new S3Bucket(settings).get(`files/${key.organizationId}/${key.id}`);
    expect(stored.includes(FILE)).toBe(false);
  });

  test('takes only the expected bytes, with the signed headers, once', async () => {
    const key = newKey();
    const target = await uploads.issue(key, expecting(FILE));
    expect((await put(target, 'other bytes')).status).toBe(400);
    expect((await put({ ...target, headers: {} }, FILE)).ok).toBe(false);
    expect(await uploads.read(key)).toBeUndefined();
    expect((await put(target, FILE)).status).toBe(200);
    expect((await put(target, FILE)).status).toBe(412);
    expect(await uploads.read(key)).toEqual(FILE);
    await uploads.discard(key);
    expect(await uploads.read(key)).toBeUndefined();
  });

  test('refuses an expired target', async () => {
    const target = await uploads.issue(newKey(), expecting(FILE, { lifeMs: 1000 }));
    await eventually(async () => expect((await put(target, FILE)).status).toBe(403));
  });

  test('has an upload that is too large left unread', async () => {
    const key = newKey();
    const bytes = Buffer.alloc(MAX_UPLOAD_BYTES + 1);
    expect((await put(await uploads.issue(key, expecting(bytes)), bytes)).status).toBe(200);
    await expect(uploads.read(key)).rejects.toThrow(UploadTooLarge);
  });

  test('is given its public name in upload URLs', async () => {
    const named = loadSettings({ ...minio.settings, S3_PUBLIC_ENDPOINT: 'https://files.example' });
    const { uploadUrl } = await new S3Uploads(named).issue(newKey(), expecting(FILE));
    expect(uploadUrl).toMatch(/^https:\/\/files\.example\/maigadi\/staging\//);
  });
});

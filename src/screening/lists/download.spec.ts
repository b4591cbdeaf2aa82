import { once } from 'node:events';
import http from 'node:http';
import { devNull } from 'node:os';
import { download } from './download.js';

const publisher = http.createServer((_request, response) => response.end());
beforeAll(() => once(publisher.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => publisher.close());

test('a refusal, which every member can read, does not quote a URL with a password', async () => {
  const url = `http://bank:hunter2@127.0.0.1:${publisher.address().port}/peps?token=licence`;
  const refusal = await download(url, devNull).catch((error) => error);
  expect(refusal.name).toBe('ListRefused');
  expect(refusal.message).not.toMatch(/hunter2|licence/);
}, 10_000);

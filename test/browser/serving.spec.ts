import { expect, test } from '@jest/globals';
import request from 'supertest';
import { useProduct } from '../support/product.js';
import { useBrowser } from './visitor.js';

const product = useProduct();
const open = useBrowser(product);
const get = (path) => request(product.url).get(path);

test('a console path gets the page, with a fresh nonce and nothing inline allowed', async () => {
  const nonces = new Set();
  for (const path of ['/', '/index.html', '/transactions/pay.1']) {
    const { headers, text } = await get(path).expect(200).expect('cache-control', 'no-store');
    const policy = headers['content-security-policy'];
    const [, nonce] = /style-src 'self' 'nonce-(.+?)'/.exec(policy);
    expect(policy).not.toMatch(/unsafe|https:/);
    expect(text).toContain(`nonce="${nonce}"`);
    nonces.add(nonce);
  }
  expect(nonces.size).toBe(3);
});

test('files named by their hash are cached for good', async () => {
  const [script] = /\/assets\/[^"]+\.js/.exec((await get('/')).text);
  const { headers } = await get(script).expect(200);
  expect(headers['cache-control']).toContain('immutable');
});

test.each(['/api', '/api/v1/none', '/v1/none', '/health/none', '/assets/none.js', '/favicon.ico'])(
  '%s stays a JSON 404',
  async (path) => {
    const { body } = await get(path).accept('html').expect(404);
    expect(body.status).toBe(404);
  },
);

test('the browser refuses an inline style, and these tests notice that and an axe finding', async () => {
  const visitor = await open('/login');
  await visitor.isAt('Log in');
  await visitor.page.evaluate(() => {
    document.body.insertAdjacentHTML('beforeend', '<style>h1 { color: red }</style><input>');
  });
  await visitor.inspect('spoiled');
  const problems = visitor.problems.splice(0).join('\n');
  expect(problems).toContain('The security policy refused style-src');
  expect(problems).toContain('spoiled, light: label');
});

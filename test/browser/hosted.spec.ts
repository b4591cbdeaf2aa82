import { once } from 'node:events';
import http from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import sharp from 'sharp';
import request from 'supertest';
import { eventually } from '../support/eventually.js';
import { portraitOf } from '../support/faces.js';
import { hold, holdingTenant } from '../support/held.js';
import { concluded, kyc, statuses } from '../support/identity.js';
import { useProduct } from '../support/product.js';
import { renderSpecimen } from '../support/specimens/index.js';
import { usePhone } from './hosted-visitor.js';

const ORGANIZATION = 'Acme <b>Pay</b>';

const product = useProduct();
const open = usePhone(() => portraitOf('a', 0));
const sites = [];
let tenant;
let identity;

beforeAll(async () => {
  tenant = await product.register({ organizationName: ORGANIZATION });
  identity = await tenant.identity('production');
});
afterAll(() => sites.forEach((site) => site.close()));

async function startSession(checks, flow_mode) {
  const { body } = await identity.post('/sessions/kyc', kyc(checks, {}, { flow_mode }));
  expect(body).toHaveProperty('hosted_url');
  return { ...body, link: product.url + new URL(body.hosted_url).pathname };
}

/** The origin of a new site, which frames the link and keeps the messages that it gets. */
async function startSite(link) {
  const page = `<!doctype html>
    <link rel="icon" href="data:,">
    <script>messages = []; onmessage = (event) => messages.push(event.data);</script>
    <iframe src="${link}" allow="camera" width="350" height="640"></iframe>`;
  const site = http.createServer((_, response) => {
    response.setHeader('content-type', 'text/html').end(page);
  });
  sites.push(site);
  await once(site.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${site.address().port}`;
}

function blankImage() {
  const create = { width: 1200, height: 800, channels: 3, background: '#ccc' };
  return sharp({ create }).jpeg().toBuffer();
}

async function specimen() {
  const portrait = await portraitOf('a', 1);
  return (await renderSpecimen({ type: 'passport', seed: 1, portrait, damage: false })).bytes;
}

async function sendPassport(person, name, bytes) {
  await person.press('Passport');
  await person.chooseFile(name, bytes);
  await person.press('Use this');
}

test('a hosted session runs to its end, and a still photo fails liveness', async () => {
  const session = await startSession(['document_verification_with_face', 'liveness'], 'hosted');
  const person = await open(session.link);
  await person.inspect('Confirm it is you');
  await person.sees(`${ORGANIZATION} asks you`);
  await person.press('Agree and continue');

  await person.isAt('Choose your ID');
  expect(await person.page.locator(':focus').innerText()).toBe('Choose your ID');
  await sendPassport(person, 'notes.jpg', Buffer.from('Not an image'));
  await person.sees('We cannot use that kind of file');
  person.expectError(/status of 4\d\d/);
  await person.page.reload();
  await sendPassport(person, 'blank.jpg', await blankImage());
  await person.inspect('try your ID again');

  await person.press('Passport');
  await person.inspect('Show the photo page');
  await person.chooseFile('passport.jpg', await specimen());
  await person.inspect('Check before you send');
  await person.page.context().setOffline(true);
  await person.press('Use this');
  await person.isAt('We could not connect');
  person.expectError(/ERR_INTERNET_DISCONNECTED/);
  await person.page.context().setOffline(false);
  await person.press('Try again');

  await person.isAt('A few head turns');
  await person.page.reload();
  await person.press('Start');
  await person.inspect('Follow each move');
  await person.hurry();
  await person.sees('You have 2 tries left');
  await person.inspect('A few head turns');
  await person.press('Start');
  await person.sees('You have 1 try left');
  await person.press('Start');
  await person.inspect('That is everything');

  expect(statuses(await concluded(identity, session)).liveness).toBe('failed');
});

test('an allowed site frames the page and hears of each step, and another cannot', async () => {
  const { link } = await startSession(['selfie'], 'embedded');
  const [allowed, other] = [await startSite(link), await startSite(link)];
  await tenant.patch('/orgs/settings', { embedOrigins: [allowed] }).expect(200);

  const stranger = await open(other);
  await eventually(() => stranger.expectError(/frame-ancestors/));
  expect(await stranger.page.frameLocator('iframe').getByText(ORGANIZATION).count()).toBe(0);
  expect(await stranger.page.evaluate('messages')).toEqual([]);

  const person = await open(allowed);
  person.scope = person.page.frameLocator('iframe');
  await person.press('Agree and continue');
  await person.press('Take photo');
  await person.press('Retake');
  await person.press('Take photo');
  await person.press('Use this');
  await person.isAt('That is everything');

  await person.page.waitForFunction("messages.at(-1).type === 'done'");
  const messages = await person.page.evaluate('messages');
  expect(messages.filter(({ step }) => step !== 'processing')).toEqual([
    { source: 'maigadi', type: 'step', step: 'consent' },
    { source: 'maigadi', type: 'step', step: 'selfie' },
    { source: 'maigadi', type: 'done', step: 'done' },
  ]);
});

test('someone with no camera can go on without liveness', async () => {
  const person = await open((await startSession(['liveness'], 'hosted')).link);
  await person.page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new Error('No camera'));
  });
  await person.press('Agree and continue');
  await person.inspect('We cannot use your camera');
  await person.press('Continue without a camera');
  await person.isAt('That is everything');
});

test("the page runs a payment's step-up, which goes to review if no face is verified", async () => {
  const payer = await holdingTenant(product, 'CHALLENGE');
  await payer.patch('/orgs/challenge-policy', { enabled: true }).expect(200);
  const { serviceIdentityToken, transactionId } = await hold(payer);
  const person = await open(`${product.url}/verify/${serviceIdentityToken}`);
  await person.sees('to confirm that a payment is yours');
  await person.inspect('Confirm it is you');
  await person.press('Agree and continue');
  await person.isAt('That is everything');
  expect((await payer.detail(transactionId)).finalDecision).toBe('REVIEW');
});

test('an invalid link gets the page, with status 404 and strict headers', async () => {
  const { headers } = await request(product.url).get('/verify/not-a-token').expect(404);
  expect(headers).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'permissions-policy': expect.stringContaining('camera=(self)'),
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
  });
  const { body } = await request(product.url).get('/openapi.json');
  expect(Object.keys(body.paths).filter((path) => path.startsWith('/verify'))).toEqual([]);

  const person = await open(`${product.url}/verify/not-a-token`);
  await person.inspect('This link is not valid');
  person.expectError(/status of 404/);
});

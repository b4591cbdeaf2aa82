import { randomUUID } from 'node:crypto';
import request from 'supertest';

export const PASSWORD = 'a long and unguessable phrase';

export function newEmail(domain = 'example.com') {
  return `${randomUUID()}@${domain}`;
}

export function registration(details = {}) {
  const names = { organizationName: 'Acme Pay', firstName: 'Ada', lastName: 'Obi' };
  return { ...names, email: newEmail(), password: PASSWORD, ...details };
}

export function cookieOf(response) {
  return response.headers['set-cookie']?.[0].split(';')[0];
}

/** Calls `/api/v1`, with a login's cookie if it has one. */
export class Client {
  constructor(
    public url,
    public cookie = '',
  ) {}

  send(method, path, body?) {
    return request(this.url)[method](`/api/v1${path}`).set('Cookie', this.cookie).send(body);
  }

  get(path) {
    return this.send('get', path);
  }

  post(path, body?) {
    return this.send('post', path, body);
  }

  patch(path, body) {
    return this.send('patch', path, body);
  }

  delete(path) {
    return this.send('delete', path);
  }

  /** The body of a read that must succeed. */
  async read(path) {
    return (await this.get(path).expect(200)).body;
  }
}

/** Calls `/v1`. */
export class IdentityClient {
  constructor(
    public url,
    public apiKey,
  ) {}

  get(path) {
    return request(this.url).get(`/v1${path}`).set('x-api-key', this.apiKey);
  }

  post(path, body?, { key = randomUUID(), url = this.url } = {}) {
    const headers = { 'x-api-key': this.apiKey, 'idempotency-key': key };
    return request(url).post(`/v1${path}`).set(headers).send(body);
  }

  async read(path) {
    return (await this.get(path).expect(200)).body;
  }
}

/** An organization's first admin, who also holds its ingestion key. */
export class Tenant extends Client {
  apiKey;
  organizationId;
  userId;
  email;

  submit(body, { key = randomUUID(), url = this.url } = {}) {
    const headers = { 'x-api-key': this.apiKey, 'idempotency-key': key };
    return request(url).post('/api/v1/transactions').set(headers).type('json').send(body);
  }

  /** The evaluation of a payment that must be accepted. */
  async decide(body, options = {}) {
    return (await this.submit(body, options).expect(200)).body;
  }

  async decideInTurn(bodies) {
    const evaluations = [];
    for (const body of bodies) evaluations.push(await this.decide(body));
    return evaluations;
  }

  /** A client of the identity API, with a new key. */
  async identity(environment = 'sandbox') {
    const { body } = await this.post('/orgs/identity-keys', { name: 'Test', environment }).expect(
      201,
    );
    return new IdentityClient(this.url, body.apiKey);
  }

  async activateRule(details) {
    const rule = { name: 'A rule', description: 'For a test', severity: 90, conditions: [] };
    const { body } = await this.post('/rules', { ...rule, ...details }).expect(201);
    await this.patch(`/rules/${body.data.id}/status`, { status: 'ACTIVE' }).expect(200);
    return body.data.id;
  }

  setThresholds(riskThresholdLow, riskThresholdMedium, riskThresholdHigh, more = {}) {
    const thresholds = { riskThresholdLow, riskThresholdMedium, riskThresholdHigh };
    return this.patch('/orgs/thresholds', { ...thresholds, ...more });
  }

  async detail(id) {
    return (await this.read(`/transactions/${id}`)).data;
  }
}

export async function logIn(url, email, password = PASSWORD) {
  const response = await new Client(url).post('/auth/login', { email, password }).expect(200);
  return new Client(url, cookieOf(response));
}

export async function registerTenant(url, details = {}) {
  const sent = registration(details);
  const { body } = await new Client(url).post('/auth/register', sent).expect(201);
  const { cookie } = await logIn(url, sent.email, sent.password);
  return Object.assign(new Tenant(url, cookie), {
    apiKey: body.apiKey,
    organizationId: body.organization.id,
    userId: body.user.id,
    email: body.user.email,
  });
}

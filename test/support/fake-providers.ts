import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

export const FAKE_SECRET = 'fake-provider-secret';
export const FAKE_APP_ID = 'fake-app-id';
export const FAKE_VISIT = 'visit-1';

const PHONE = '08000000001';
const FULL_NAME = 'TESTCASE AMINA';
const NIN_RECORD = {
  firstname: 'Amina',
  surname: 'Testcase',
  gender: 'f',
  birthdate: '17-04-1990',
  telephoneno: PHONE,
};
const TAXPAYER = {
  taxpayer_name: 'EXAMPLE FOODS LTD',
  cac_reg_number: '1234567',
  tax_office: 'Yaba',
};

const started = [];
afterAll(() => Promise.all(started.map((provider) => provider.stop())));

/** `more` may hold `status` and `dateOfBirth`. */
export function director(name, more = {}) {
  return { name, role: 'DIRECTOR', status: 'ACTIVE', ...more };
}

export function holder(name, shares, more = {}) {
  return { name, role: 'SHAREHOLDER', status: 'ACTIVE', shares, ...more };
}

export function corporateHolder(name, number, shares) {
  return holder(name, shares, { number, isCorporate: true });
}

/** `more` may hold `status`. */
export function company(name, affiliates = [], more = {}) {
  return { name, status: 'Active', affiliates, ...more };
}

export function sendJson(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
}

/** A provider on loopback that knows one person. An identifier of all zeros has no record. */
class FakeProvider {
  /** Each is `{ method, path, headers, inputs }`, the inputs from the query or the JSON body. */
  requests = [];
  url;
  /** `pending`, `verified`, `not_verified`, or a word that says neither, such as `completed`. */
  visitStatus = 'pending';
  /** When set, `(response, request) => void` answers instead. */
  respond;
  companies = new Map([
    [
      '1234567',
      company('EXAMPLE FOODS LTD', [
        director('Amina Testcase'),
        holder('Amina Testcase', 600_000),
        holder('Bayo Sample', 400_000),
      ]),
    ],
  ]);

  private server = http.createServer(async (incoming, response) => {
    const body = await text(incoming).catch(() => undefined);
    if (body === undefined) return;
    const { pathname, searchParams } = new URL(incoming.url, this.url);
    const inputs = body ? JSON.parse(body) : Object.fromEntries(searchParams);
    const request = { method: incoming.method, path: pathname, headers: incoming.headers, inputs };
    this.requests.push(request);
    if (this.respond) this.respond(response, request);
    else sendJson(response, ...this.answer(request));
  });

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    started.push(this);
    return this;
  }

  stop() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    return closed;
  }
}

/** By path: the input that holds the identifier, and the record. */
const DOJAH_RECORDS = {
  '/api/v1/kyc/bvn/full': [
    'bvn',
    {
      first_name: 'AMINA',
      last_name: 'TESTCASE',
      gender: 'Female',
      date_of_birth: '17-Apr-1990',
      phone_number1: PHONE,
      watch_listed: 'NO',
    },
  ],
  '/api/v1/kyc/nin': ['nin', NIN_RECORD],
  '/api/v1/kyc/vnin': [
    'vnin',
    {
      firstname: 'Amina',
      surname: 'Testcase',
      gender: 'F',
      dateOfBirth: '1990-04-17',
      mobile: PHONE,
    },
  ],
  '/api/v1/kyc/phone_number/basic': [
    'phone_number',
    {
      first_name: 'AMINA',
      last_name: 'TESTCASE',
      date_of_birth: '1990-04-17',
      msisdn: '2348000000001',
    },
  ],
  '/api/v1/general/account': ['account_number', { account_name: FULL_NAME }],
  '/api/v1/kyc/dl': [
    'license_number',
    { firstName: 'AMINA', lastName: 'TESTCASE', birthDate: '17-04-1990', expiryDate: '2090-01-31' },
  ],
  '/api/v1/kyc/passport': [
    'passport_number',
    {
      first_name: 'AMINA',
      surname: 'TESTCASE',
      date_of_birth: '17/04/1990',
      expiry_date: '31/01/2090',
    },
  ],
  '/api/v1/kyc/vin': ['vin', { full_name: FULL_NAME, date_of_birth: '1990-04-17' }],
  '/api/v1/kyc/tin': ['tin', TAXPAYER],
};

export class FakeDojah extends FakeProvider {
  answer({ method, path, headers, inputs }) {
    if (headers.authorization !== FAKE_SECRET || headers.appid !== FAKE_APP_ID) {
      return [401, { error: 'These keys are not known' }];
    }
    if (path === '/api/v1/kyc/address') return [200, { entity: this.visit(method) }];
    if (path === '/api/v1/kyc/cac/basic') return this.company(inputs.rc_number, false);
    if (path === '/api/v1/kyc/cac/advance') return this.company(inputs.rc_number, true);
    if (method !== 'GET' || !DOJAH_RECORDS[path]) return [404, { error: 'Not Found' }];

    const [input, entity] = DOJAH_RECORDS[path];
    if (!inputs[input]) return [400, { error: `${input} is missing` }];
    return isAllZeros(inputs[input]) ? [404, { error: 'Record not found' }] : [200, { entity }];
  }

  private visit(method) {
    const isPending = method === 'POST' || this.visitStatus === 'pending';
    if (isPending) return { reference_id: FAKE_VISIT, status: 'pending' };
    return { reference_id: FAKE_VISIT, status: 'completed', data: { status: this.visitStatus } };
  }

  private company(number, withAffiliates) {
    const known = this.companies.get(number);
    if (!known) return [404, { error: 'Record not found' }];
    const entity = {
      rc_number: number,
      company_name: known.name,
      status: known.status,
      date_of_registration: '2018-05-31T23:00:00.000+00:00',
      affiliates: withAffiliates ? known.affiliates.map(dojahAffiliate) : undefined,
    };
    return [200, { entity }];
  }
}

const PREMBLY_RECORDS = {
  '/verification/bvn': {
    bvn_data: {
      firstName: 'Amina',
      lastName: 'Testcase',
      gender: 'Female',
      dateOfBirth: '17-Apr-1990',
      phoneNumber1: PHONE,
      watchListed: 'NO',
    },
  },
  '/verification/vnin': { nin_data: NIN_RECORD },
  '/verification/phone_number/advance': { data: NIN_RECORD },
  '/verification/bank_account/basic': { account_data: { account_name: FULL_NAME } },
  '/verification/drivers_license/advance': {
    frsc_data: { name: FULL_NAME, dob: '17-04-1990', validity: '31-01-2090' },
  },
  '/verification/national_passport': {
    data: {
      first_name: 'AMINA',
      last_name: 'TESTCASE',
      dob: '17/04/1990',
      expiry_date: '31/01/2090',
    },
  },
  '/verification/voters_card': { vc_data: { fullName: FULL_NAME, date_of_birth: '1990-04-17' } },
  '/verification/tin': { data: TAXPAYER },
  '/verification/address': { data: { job_id: FAKE_VISIT } },
};

export class FakePrembly extends FakeProvider {
  answer({ method, path, headers, inputs }) {
    if (headers['x-api-key'] !== FAKE_SECRET) return [401, { detail: 'This key is not known' }];
    if (method !== 'POST') return [405, { detail: 'Only POST is served' }];
    if (path === '/verification/address/status')
      return envelope({ data: { status: this.visitStatus } });
    if (/^\/verification\/cac(\/advance)?$/.test(path))
      return envelope(this.company(inputs.rc_number));
    if (!PREMBLY_RECORDS[path]) return [404, { detail: 'No such path' }];
    return envelope(
      isAllZeros(inputs.number ?? inputs.number_nin) ? undefined : PREMBLY_RECORDS[path],
    );
  }

  private company(number) {
    const known = this.companies.get(number);
    if (!known) return undefined;
    const data = {
      rc_number: number,
      company_name: known.name,
      company_status: known.status,
      registrationDate: '2018-05-31T23:00:00Z',
      directors: known.affiliates.map(premblyAffiliate),
    };
    return { data };
  }
}

function envelope(record) {
  return [200, { status: true, response_code: record ? '00' : '01', ...record }];
}

function isAllZeros(identifier = '') {
  return /^[0-]+$/.test(identifier);
}

function dojahAffiliate({ name, role, status }) {
  const [first, ...rest] = name.split(' ');
  return { first_name: first, last_name: rest.join(' '), affiliate_type: role, status };
}

function premblyAffiliate({
  name,
  role,
  status,
  shares,
  dateOfBirth,
  number,
  isCorporate = false,
}) {
  const [first, ...rest] = name.split(' ');
  const party = isCorporate
    ? { corporationName: name, rcNumber: number }
    : { firstname: first, surname: rest.join(' '), dateOfBirth };
  return {
    ...party,
    isCorporate,
    status,
    numSharesAlloted: String(shares ?? ''),
    affiliateTypeFk: { name: role },
  };
}

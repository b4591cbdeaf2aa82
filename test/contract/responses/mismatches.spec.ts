import { mismatches } from './mismatches.js';

const PROBLEM = { type: 'a', title: 'a', status: 400, code: 'a', detail: 'a', requestId: 'a' };

function check(body, details = {}) {
  const route = { method: 'post', path: '/api/v1/auth/change-password' };
  const answer = { status: 200, type: 'application/json', text: JSON.stringify(body) };
  return mismatches({ ...route, ...answer, ...details });
}

const valid = { success: true, message: 'Done' };
const asError = { status: 400, type: 'application/problem+json' };

test('a documented answer or error passes', () => {
  expect([check(valid), check(PROBLEM, asError)]).toEqual([[], []]);
});

test.each([
  ['body.more is not documented', { ...valid, more: 1 }, {}],
  ["must have required property 'message'", { success: true }, {}],
  ['body.success must be boolean', { ...valid, success: 'yes' }, {}],
  ['body.message must be string', { ...valid, message: null }, {}],
  ['the status is not documented', valid, { status: 201 }],
  ['the route is not documented', valid, { path: '/api/v1/nothing' }],
  ['the type text/html is not documented', valid, { type: 'text/html' }],
  ['an error is sent as application/json', PROBLEM, { status: 400 }],
  [
    'body.errors[].more is not documented',
    { ...PROBLEM, errors: [{ path: '', message: '', more: 1 }] },
    asError,
  ],
])('finds that %s', (mismatch, body, details) => {
  expect(check(body, details)).toEqual([expect.stringContaining(mismatch)]);
});

import { failureOfAnswer, failureOfMail } from './outcome.js';

const NOW = new Date('2026-03-01T12:00:00Z');

test('redirects and lasting client errors are final', () => {
  const isFinal = (status) => failureOfAnswer({ status }, NOW)?.isFinal;
  expect([200, 202].map(isFinal)).toEqual([undefined, undefined]);
  expect([302, 400, 403, 404, 410].map(isFinal)).toEqual(Array(5).fill(true));
  expect([408, 429, 500, 503].map(isFinal)).toEqual(Array(4).fill(false));
});

test.each([
  ['120', 120],
  ['Sun, 01 Mar 2026 12:05:00 GMT', 300],
  ['Sun, 01 Mar 2026 11:00:00 GMT', 1],
  ['0', 1],
  ['9'.repeat(400), 86_400],
  ['soon', undefined],
])('Retry-After is read as seconds or a date, within bounds (%#)', (retryAfter, seconds) => {
  expect(failureOfAnswer({ status: 503, retryAfter }, NOW).retryAfterMs).toBe(
    seconds && seconds * 1000,
  );
});

test('mail is given up only when the server refuses that mail for good', () => {
  const errors = [
    { responseCode: 550 },
    { responseCode: 451 },
    { responseCode: 535, code: 'EAUTH' },
    { code: 'ESOCKET' },
  ];
  expect(errors.map((error) => failureOfMail(error).isFinal)).toEqual([true, false, false, false]);
});

import 'reflect-metadata';
import fc from 'fast-check';
import { ApiError } from '../../platform/http/api-error.js';
import { Payload } from '../mapping/payload.js';
import { toRequest } from '../to-request.js';
import { timeWithoutYear } from './iso8583-message.js';
import { ADAPTERS } from './registry.js';

const nowMs = Date.parse('2026-06-01T00:00:00Z');
const context = { own: {}, organizationTimezone: 'UTC', nowMs, cardToken: () => 'token' };

function pathsIn(value) {
  if (typeof value !== 'object') return [];
  return Object.keys(value).flatMap((key) => [
    [key],
    ...pathsIn(value[key]).map((path) => [key, ...path]),
  ]);
}

function replace(value, [key, ...rest], replacement) {
  const inner = rest.length > 0 ? replace(value[key], rest, replacement) : replacement;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: inner });
}

test.each(ADAPTERS)('$key maps or refuses any damage to its example', (adapter) => {
  const odd = fc.constantFrom('', '0', '-1', '1e400', '9'.repeat(40), '__proto__', 1e21, [], {});
  const paths = fc.constantFrom(...pathsIn(adapter.examplePayload));
  const property = fc.property(paths, fc.oneof(odd, fc.jsonValue()), (path, value) => {
    const payload = new Payload(replace(adapter.examplePayload, path, value));
    try {
      const drafts = adapter.map(payload, context);
      return drafts.every((draft) => toRequest(draft, undefined, nowMs).amount > 0);
    } catch (error) {
      return error instanceof ApiError;
    }
  });
  fc.assert(property, { seed: 9, numRuns: 500 });
});

test.each([
  ['1231235958', '2027-01-01T00:00:05Z', 2026],
  ['0101000003', '2026-12-31T23:59:50Z', 2027],
  ['0229120000', '2027-03-01T00:00:00Z', 2024],
])('the time %s, read at %s, is in %d', (digits, now, year) => {
  expect(timeWithoutYear(digits, 'UTC', Date.parse(now)).year).toBe(year);
});

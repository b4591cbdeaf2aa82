import fc from 'fast-check';
import { canAllHold } from './comparisons.js';

const HOLDS = {
  gt: (a, b) => a > b,
  gte: (a, b) => a >= b,
  lt: (a, b) => a < b,
  lte: (a, b) => a <= b,
  eq: (a, b) => a === b,
};

test('limits can all hold exactly when some number is within them', () => {
  const bound = fc.record({
    operator: fc.constantFrom(undefined, ...Object.keys(HOLDS)),
    value: fc.nat(4),
  });
  const halves = Array.from({ length: 11 }, (_, index) => (index - 1) / 2);
  const agreesWithSearch = (bounds) => {
    const isWithinAll = (number) =>
      bounds.every(({ operator = 'eq', value }) => HOLDS[operator](number, value));
    expect(canAllHold(bounds)).toBe(halves.some(isWithinAll));
  };
  const limits = fc.array(bound, { minLength: 1, maxLength: 4 });
  fc.assert(fc.property(limits, agreesWithSearch), { seed: 1, numRuns: 1000 });
});

test('as many limits as fit in a scenario do not hold up the server', () => {
  const bounds = [...Array(999).fill({ operator: 'gte', value: 1 }), { operator: 'lt', value: 0 }];
  const startedAt = performance.now();
  expect(canAllHold(bounds)).toBe(false);
  expect(performance.now() - startedAt).toBeLessThan(1000);
});

import { growthPercentAt } from './heap-growth.js';

test.each([
  [50, 100],
  [230, 100],
  [368, 25],
  [460, 20],
  [4000, 20],
])('with %d MB in use, the heap may grow by %d percent', (megabytes, percent) => {
  expect(growthPercentAt(megabytes * 2 ** 20)).toBe(percent);
});

import { nextBatchRows } from './batch-size.js';

test.each([
  ['a slow batch is cut to what fits the time', 1_000, 500, 400],
  ['a quick one grows to what fits', 1_000, 160, 1_250],
  ['but no more than doubles', 100, 0, 200],
  ['a stall leaves a batch worth its commit', 100, 8_000, 25],
])('%s', (_, lastRows, lastMs, rows) => {
  expect(nextBatchRows(lastRows, lastMs)).toBe(rows);
});

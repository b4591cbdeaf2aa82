import { sharedBuffersFor } from './shared-buffers.js';

test.each([
  [0.5, '256MB'],
  [2, '256MB'],
  [3.9, '499MB'],
  [8, '1024MB'],
  [64, '1024MB'],
])('a machine with %d GB gives Postgres a cache of %s', (gigabytes, expected) => {
  expect(sharedBuffersFor(gigabytes * 2 ** 30)).toBe(expected);
});

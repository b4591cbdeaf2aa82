import { waitAfter } from './retry-schedule.js';

test('waits follow Standard Webhooks, and then are daily without end', () => {
  const seconds = [1, 2, 3, 4, 8, 9, 5000].map((failures) => waitAfter(failures, 0.5) / 1000);
  expect(seconds).toEqual([5, 300, 1800, 7200, 72_000, 86_400, 86_400]);
  expect([waitAfter(1, 0), waitAfter(1, 1)]).toEqual([4500, 5500]);
});

import { Batcher } from './batcher.js';

const limits = { maxBatchSize: 3, maxWaiting: 5 };

test('items are handled in order, in bounded batches, and a full line is refused', async () => {
  const batches = [];
  const batcher = new Batcher(async (items) => {
    batches.push(items);
    return items.map((item) => item * 10);
  }, limits);
  const results = await Promise.allSettled([1, 2, 3, 4, 5, 6].map((item) => batcher.submit(item)));
  expect(batches).toEqual([
    [1, 2, 3],
    [4, 5],
  ]);
  expect(results.map((result) => result.value ?? result.reason.status)).toEqual([
    10, 20, 30, 40, 50, 503,
  ]);
});

test('a batch can see who is up next, without taking them from the line', async () => {
  const seen = [];
  const batcher = new Batcher(
    async (items) => {
      seen.push({ items, next: batcher.upNext() });
      return items;
    },
    { ...limits, maxBatchSize: 2 },
  );
  await Promise.all([1, 2, 3, 4, 5].map((item) => batcher.submit(item)));
  expect(seen).toEqual([
    { items: [1, 2], next: [3, 4] },
    { items: [3, 4], next: [5] },
    { items: [5], next: [] },
  ]);
});

test('an error fails its own item, and a failed batch does not stop the next', async () => {
  const batcher = new Batcher(async (items) => {
    if (items.includes('crash')) throw new Error('batch');
    return items.map((item) => (item === 'bad' ? new Error('item') : item));
  }, limits);
  await expect(batcher.submit('crash')).rejects.toThrow('batch');
  const [bad, good] = await Promise.allSettled([batcher.submit('bad'), batcher.submit('good')]);
  expect([bad.reason.message, good.value]).toEqual(['item', 'good']);
});

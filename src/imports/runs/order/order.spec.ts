import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RowMerger } from './row-merger.js';
import { RowSorter } from './row-sorter.js';

function memoryStore() {
  const blocks = [];
  return {
    put: (bytes) => Promise.resolve(String(blocks.push(bytes) - 1)),
    get: (id) => Promise.resolve(blocks[Number(id)]),
  };
}

async function sort(store, rows, limits) {
  const sorter = new RowSorter(store, limits);
  for (const row of rows) await sorter.add([row]);
  return sorter.finish();
}

const rowsAt = (times) => times.map((timeMs, index) => ({ timeMs, text: `row ₦${index}` }));

test('rows come out in a stable time order, however often the merge starts again', async () => {
  const size = fc.integer({ min: 1, max: 200 });
  const property = fc.asyncProperty(
    fc.array(fc.integer({ min: -5, max: 20 }), { maxLength: 200, size: 'max' }),
    fc.record({ sortCharacters: size, blockCharacters: size }),
    fc.integer({ min: 1, max: 30 }),
    async (times, limits, batchRows) => {
      const [store, rows] = [memoryStore(), rowsAt(times)];
      const lists = await sort(store, rows, limits);
      const merged = [];
      let merger = await RowMerger.open(store, lists, []);
      while (!merger.isDone) {
        merged.push(...(await merger.take(batchRows)));
        merger = await RowMerger.open(store, lists, merger.checkpoint);
      }
      expect(merged).toEqual(rows.toSorted((a, b) => a.timeMs - b.timeMs).map(({ text }) => text));
    },
  );
  await fc.assert(property, { seed: 9 });
});

test('a file that is in order needs no merging', async () => {
  const rows = rowsAt([1, 2, 2, 2, 3, 5, 8]);
  const lists = await sort(memoryStore(), rows, { sortCharacters: 10, blockCharacters: 5 });
  expect(lists).toHaveLength(1);
});

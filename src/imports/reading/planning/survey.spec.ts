import 'reflect-metadata';
import { Readable } from 'node:stream';
import { jest } from '@jest/globals';
import { inspectFile } from '../inspect-file.js';
import { Survey } from './survey.js';

/** Each row arrives as a batch of its own. */
async function pausesOver(rowCount) {
  const lines = ['date,amount\n', ...Array(rowCount).fill('2021-03-14,12.50\n')];
  const open = () => Readable.from(lines);
  const { layout } = await inspectFile(open, {});
  const pause = jest.fn();
  await new Survey({ timestamp: 0, amount: 1 }, {}, Date.now()).read(open, layout, pause);
  return pause.mock.calls.length;
}

test('a survey pauses between batches of rows, but only so many times', async () => {
  expect(await pausesOver(100)).toBeGreaterThanOrEqual(100);
  expect(await pausesOver(2_000)).toBe(500);
});

import { isUUID } from 'class-validator';
import { orderedUuid } from './ordered-uuid.js';

test('ids are of version 7, sort by time, and differ within a millisecond', () => {
  const times = [0, 1, 0xffff, 0x10000, Date.UTC(2026, 0), Date.UTC(2026, 0), Date.UTC(9999, 0)];
  const ids = times.map((ms) => orderedUuid(new Date(ms)));
  expect(ids.filter((id) => !isUUID(id, '7'))).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids.toSorted().map((id) => parseInt(id.replace('-', '').slice(0, 12), 16))).toEqual(times);
});

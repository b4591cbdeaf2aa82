import { localDay, parseInstant } from './instants.js';

test.each([
  ['2026-03-01T09:30:00+01:00', '2026-03-01T08:30:00.000Z'],
  ['2026-03-01T09:30:00.123456789-0530', '2026-03-01T15:00:00.123Z'],
  ['2024-02-29t09:30z', '2024-02-29T09:30:00.000Z'],
  ['2026-03-01T09:30:00.5+01', '2026-03-01T08:30:00.500Z'],
])('%s is %s', (text, expected) => {
  expect(new Date(parseInstant(text)).toISOString()).toBe(expected);
});

test.each([
  '2026-02-30T00:00:00Z',
  '2025-02-29T00:00:00Z',
  '2026-13-01T00:00:00Z',
  '2026-03-01T25:00:00Z',
  '2026-03-01T09:30:00+99:00',
  '2026-03-01T09:30:00',
  '2026-03-01',
  '0000-01-01T00:00:00Z',
])('%s is refused', (text) => {
  expect(parseInstant(text)).toBeUndefined();
});

test('00:30 in Lagos is on the local day', () => {
  expect(localDay(Date.parse('2026-02-28T23:30:00Z'), 'Africa/Lagos')).toBe('2026-03-01');
});

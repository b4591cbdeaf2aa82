import fc from 'fast-check';
import { parseRegistryDate } from './registry-dates.js';

const SEEDED = { seed: 1990, numRuns: 500 };

test.each([
  '1985-03-04',
  ' 1985/3/4 ',
  '04-03-1985',
  '4/3/1985',
  '04.03.1985',
  '04-Mar-1985',
  '04-MARCH-1985',
  '4 march 1985',
  '1985-03-04T00:00:00Z',
  '1985-03-03T23:00:00.000+00:00',
  '1985-03-03T23:00:00.000+0000',
  '1985-03-04T00:00:00+01:00',
  '1985-03-04T22:59:59Z',
  '1985-03-04 23:30:00',
])('%s is the fourth of March', (text) => {
  expect(parseRegistryDate(text)).toBe('1985-03-04');
});

test.each([
  '',
  'N/A',
  '04-03-85',
  '03/24/1985',
  '29-02-1900',
  '31-Apr-1985',
  '00-03-1985',
  '04-Marble-1985',
  '0000-00-00',
  '1985-02-30T23:00:00Z',
  '1985-03-04T25:00:00Z',
])('"%s" is no date', (text) => {
  expect(parseRegistryDate(text)).toBeUndefined();
});

test('every spelling of a day reads as that day', () => {
  const daysFrom1970 = fc.integer({ min: -18_000, max: 40_000 });
  const property = fc.property(daysFrom1970, (days) => {
    const date = new Date(days * 86_400_000);
    const iso = date.toISOString().slice(0, 10);
    const [year, month, day] = iso.split('-');
    const name = date.toLocaleString('en', { month: 'long', timeZone: 'UTC' });
    const midnightInLagos = new Date(`${iso}T00:00:00+01:00`).toISOString();
    const spellings = [
      iso,
      `${day}-${month}-${year}`,
      `${day}/${month}/${year}`,
      `${day}-${name}-${year}`,
      `${day}-${name.slice(0, 3)}-${year}`,
      midnightInLagos,
    ];
    for (const text of spellings) expect(parseRegistryDate(text)).toBe(iso);
  });
  fc.assert(property, SEEDED);
});

test('a day is read as written or not at all', () => {
  const property = fc.property(fc.nat(99), fc.nat(20), (day, month) => {
    const read = parseRegistryDate(`${day}/${month}/2001`);
    if (read) expect(read.split('-').map(Number)).toEqual([2001, month, day]);
  });
  fc.assert(property, SEEDED);
});

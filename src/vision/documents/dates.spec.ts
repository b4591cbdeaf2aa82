import { describe, expect, it } from '@jest/globals';
import { completeBirth, parseDate } from './dates.js';

describe('dates', () => {
  it.each([
    ['17 APR / AVR 90', '90-04-17'],
    ['12 AUG / A00T 32', '32-08-12'],
    ['17 0CT 1990', '1990-10-17'],
    ['17th April, 1990', '1990-04-17'],
    ['April 17, 1990', '1990-04-17'],
    ['O7-04-199O', '1990-04-07'],
    ['1 1/03/2024', '2024-03-11'],
    ['1990-04-17', '1990-04-17'],
    ['19900417', '1990-04-17'],
    ['31/02/1990', undefined],
    ['17-04-199', undefined],
    ['24-08-05-012', undefined],
  ])('reads %s as %s', (text, date) => {
    expect(parseDate(text)).toBe(date);
  });

  it('puts a birth in the last century that leaves it before the document was issued', () => {
    expect(completeBirth('05-04-17', '2031-01-01')).toBe('2005-04-17');
    expect(completeBirth('30-04-17', '2031-01-01')).toBe('1930-04-17');
  });
});

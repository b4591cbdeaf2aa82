import fc from 'fast-check';
import {
  amountProblem,
  exactMinorUnits,
  formatMoney,
  MAX_AMOUNT_MINOR,
  roundedMinorUnits,
  toMajorUnits,
} from './money.js';

test('every accepted amount survives the trip through a JSON number', () => {
  const amounts = fc.bigInt({ min: 1n, max: MAX_AMOUNT_MINOR });
  const property = fc.property(amounts, fc.constantFrom('NGN', 'XOF', 'KWD'), (minor, currency) => {
    const sent = JSON.parse(JSON.stringify(toMajorUnits(minor, currency)));
    expect(exactMinorUnits(sent, currency)).toBe(minor);
  });
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

test.each([
  [0.1 + 0.2, 'NGN', /2 decimal places/],
  [1.5, 'XOF', /0 decimal places/],
  [1e13, 'NGN', /at most 9999999999999.99/],
  [1e308, 'NGN', /at most/],
  [5e-324, 'NGN', /decimal places/],
])('%s %s is refused', (amount, currency, problem) => {
  expect(amountProblem(amount, currency)).toMatch(problem);
});

test('money is written for people', () => {
  const written = [
    formatMoney(125_000_005n, 'NGN'),
    formatMoney(5n, 'KWD'),
    formatMoney(1000n, 'XOF'),
  ];
  expect(written).toEqual(['NGN 1,250,000.05', 'KWD 0.005', 'XOF 1,000']);
});

test.each([
  [-5n, 'NGN', 'NGN -0.05'],
  [-50n, 'NGN', 'NGN -0.50'],
  [-5n, 'KWD', 'KWD -0.005'],
  [-12_500_000n, 'NGN', 'NGN -125,000.00'],
  [-100n, 'XOF', 'XOF -100'],
])('%s minor units of %s keep their sign in front', (minor, currency, written) => {
  expect(formatMoney(minor, currency)).toBe(written);
});

test('a number gives the same minor units as its digits do', () => {
  const amounts = fc.oneof(
    fc.double({ min: 0, max: 1e16, noNaN: true }),
    fc.bigInt(0n, 10n ** 16n).map((thousandths) => Number(thousandths) / 1000),
  );
  const property = fc.property(amounts, fc.constantFrom('NGN', 'XOF', 'KWD'), (amount, code) => {
    expect(roundedMinorUnits(amount, code)).toBe(roundedMinorUnits(String(amount), code));
  });
  fc.assert(property, { seed: 8, numRuns: 2000 });
});

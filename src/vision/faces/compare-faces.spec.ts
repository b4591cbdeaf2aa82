import { expect, it } from '@jest/globals';
import { compareFaces } from './compare-faces.js';

it.each([
  [0.55, 'same'],
  [0.56, 'unsure'],
  [0.7, 'unsure'],
  [0.71, 'different'],
])('calls a distance of %d %s', (distance, verdict) => {
  expect(compareFaces([0, 1], [distance, 1])).toEqual({ distance, verdict });
});

it('refuses descriptors that are empty or of different lengths', () => {
  expect(() => compareFaces([], [])).toThrow();
  expect(() => compareFaces([1], [1, 2])).toThrow();
});

import fc from 'fast-check';
import { MAX_PACKED_PAYMENTS, pack, unpack } from './packed-timeline.js';

const time = fc.oneof(fc.constant(-Infinity), fc.maxSafeInteger());
const outlineOf = (sequences) => ({ knownAfterMs: 0, lastBeforeMs: 0, sequences });

test('outlines come back as they were, whatever was packed in between', () => {
  const sequences = fc
    .tuple(fc.integer({ min: 1, max: 2 ** 50 }), fc.array(fc.nat(), { size: 'medium' }))
    .map(([base, steps]) => steps.map((step) => base + step));
  const outline = fc.record({ knownAfterMs: time, lastBeforeMs: time, sequences });
  const property = fc.property(fc.array(outline), (outlines) => {
    expect(outlines.map(pack).map(unpack)).toEqual(outlines);
  });
  fc.assert(property, { seed: 20_261_229 });
});

test('one that is too long, or whose sequences lie too far apart, is not packed', () => {
  const longest = outlineOf(Array(MAX_PACKED_PAYMENTS).fill(7));
  expect(unpack(pack(longest))).toEqual(longest);
  expect(pack(outlineOf([...longest.sequences, 7]))).toBeUndefined();
  expect(pack(outlineOf([1, 2 ** 31 + 1]))).toBeUndefined();
  expect(pack(outlineOf([2 ** 32, 1]))).toBeUndefined();
});

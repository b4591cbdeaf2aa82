import * as accuracy from '../../bench/screening/accuracy.js';
import { readParties, SDN_FILE, UN_FILE } from '../../bench/screening/reference-data.js';
import { recogniseLists } from '../../src/screening/lists/readers/recognise-lists.js';
import { compareNames } from '../../src/screening/matching/compare-names.js';
import { NameIndex } from '../../src/screening/matching/name-index.js';
import { MATCH_THRESHOLD } from '../../src/screening/matching/name-match.js';

async function indexOf(...files) {
  const index = new NameIndex();
  for (const file of files) {
    for (const party of await readParties(recogniseLists, file)) index.add(party);
  }
  return index;
}

test('labelled pairs are told apart, also those that were held out', () => {
  const { whole, heldOut } = accuracy.measurePairs({ compareNames, MATCH_THRESHOLD });
  expect(whole.f1).toBeGreaterThanOrEqual(0.84);
  expect(heldOut.f1).toBeGreaterThan(0.8);
});

test('UN names find their own entry, also when mangled', async () => {
  const { unchanged, mangled } = accuracy.measureUnNames(await indexOf(UN_FILE));
  expect(unchanged.share).toBe(1);
  expect(mangled.share).toBeGreaterThanOrEqual(0.97);
});

test('at most 1% of the names of each Nigerian group alert', async () => {
  const { nigerian } = accuracy.measureFalseAlerts(await indexOf(SDN_FILE, UN_FILE));
  expect(Object.keys(nigerian)).toHaveLength(3);
  for (const { share } of Object.values(nigerian)) expect(share).toBeLessThanOrEqual(0.01);
});

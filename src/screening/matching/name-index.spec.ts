import fc from 'fast-check';
import { compareNames } from './compare-names.js';
import { NameIndex } from './name-index.js';
import { MATCH_THRESHOLD } from './name-match.js';

function party(texts, type = 'person') {
  const names = texts.map((text) => ({ text, kind: 'alias' }));
  return { type, names, birthDates: [], countries: [] };
}

function indexOf(parties) {
  const index = new NameIndex();
  for (const listed of parties) index.add(listed);
  return index;
}

const WORDS = 'Musa Moussa Kangiwa Kangiwaa Abdul Aziz Abdulaziz al Dr K Ltd S A 2 موسى Муса';
const names = fc
  .array(fc.constantFrom(...WORDS.split(' ')), { minLength: 1, maxLength: 4 })
  .map((words) => words.join(' '));
const types = fc.constantFrom('person', 'company', 'vessel');
const parties = fc
  .tuple(fc.array(names, { minLength: 1, maxLength: 3 }), types)
  .map(([texts, type]) => party(texts, type));

test('each party is given once, by its best name, and the best party first', () => {
  const near = party(['Genady Timchenco']);
  const exact = party(['Gennady Timchenkov', 'Gennady Timchenko']);
  const hits = indexOf([near, exact]).search({ name: 'Gennady Timchenko' });
  expect(hits.map((hit) => hit.party)).toEqual([exact, near]);
  expect(hits[0].match).toMatchObject({ score: 1, matchedName: 'Gennady Timchenko' });
});

test('a party added after a search is found by the next', () => {
  const index = indexOf([party(['Gennady Kangiwa'])]);
  expect(index.search({ name: 'Gennady Timchenko' })).toEqual([]);
  index.add(party(['Gennady Timchenko']));
  expect(index.search({ name: 'Gennady Timchenko' })).toHaveLength(1);
});

test('a hit is what compareNames gives, whatever else is loaded', () => {
  const property = fc.property(fc.array(parties, { maxLength: 30 }), names, (listed, name) => {
    for (const hit of indexOf(listed).search({ name })) {
      expect(hit.match).toEqual(compareNames({ name }, hit.party));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a typing error in every word still finds the party', () => {
  const listed = party(['Dankande Timchenko Zorvexian']);
  const index = indexOf([listed]);
  const slip = fc.tuple(fc.nat(7), fc.nat(1), fc.constantFrom('', 'b', 'o', 'r'));
  const property = fc.property(fc.tuple(slip, slip, slip), (slips) => {
    const words = listed.names[0].text.split(' ').map((word, index) => {
      const [at, removed, added] = slips[index];
      return word.slice(0, at) + added + word.slice(at + removed);
    });
    expect(index.search({ name: words.join(' ') })).toHaveLength(1);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test('any text gives a score from 0 to 1, and the index finds a text that hits itself', () => {
  const text = fc.oneof(names, fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }));
  const property = fc.property(text, types, (name, type) => {
    const listed = party([name], type);
    const { score } = compareNames({ name }, listed);
    expect(score >= 0 && score <= 1).toBe(true);
    expect(indexOf([listed]).search({ name })).toHaveLength(score >= MATCH_THRESHOLD ? 1 : 0);
  });
  fc.assert(property, { seed: 3, numRuns: 1000 });
});

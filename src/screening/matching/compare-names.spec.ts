import { compareNames } from './compare-names.js';
import { NameIndex } from './name-index.js';
import { MATCH_THRESHOLD } from './name-match.js';

function party(text, type = 'person', more = {}) {
  return { type, names: [{ text, kind: 'primary' }], birthDates: [], countries: [], ...more };
}

/** Asks both the scorer and an index, which must agree. */
function isHit(query, listed) {
  const match = compareNames(query, listed);
  const index = new NameIndex();
  index.add(listed);
  const hits = match.score >= MATCH_THRESHOLD ? [{ party: listed, match }] : [];
  expect(index.search(query)).toEqual(hits);
  return hits.length > 0;
}

const HITS = [
  ['Nicolas Maduro', 'MADURO MOROS, Nicolas', 'person'],
  ['JSCARGUMENT', 'JSC ARGUMENT', 'company'],
  ['LUKOIL OIL COMP', 'LUKOIL OIL COMPANY', 'company'],
  ['Barac Obamt', 'Barack Obama', 'person'],
  ['Ọláṣùpọ̀ Adéṣọ̀kàn', 'Olasupo Adesokan', 'person'],
  ['Ɗanƙande Ɓaɓura', 'Dankande Babura', 'person'],
  ['Геннадий Тимченко', 'TIMCHENKO, Gennady Nikolayevich', 'person'],
  ['Gennadiy Timchenko', 'Тимченко, Геннадий', 'person'],
  ['حسن نصر الله', 'Hassan Nasrallah', 'person'],
  ['Ayman al-Zawahiri', 'أيمن الظواهري', 'person'],
  ['Gеnnаdy Tim\u200bchеnkо', 'Gennady Timchenko', 'person'],
  ['G3nnady T1mchenko', 'Gennady Timchenko', 'person'],
  ['Shekau Abubakar', 'Abubakar Mohammed Shekau', 'person'],
  ['Abdulmumin Kangiwa', 'Abdul Mumin Kangiwa', 'person'],
  ['AbubakarS hekau', 'Abubakar Shekau', 'person'],
  ['G. Timchenko', 'Gennady Timchenko', 'person'],
  ['Alhaji Chief Dr. Muhammadu Kangiwa', 'Mohammed Kangiwa', 'person'],
  ['Femi Adesokan', 'Olufemi Adesokan', 'person'],
  ['Musa Ibrahim', 'IBRAHIM, Musa', 'person'],
  ['Zorvex L.L.C.', 'Limited Liability Company Zorvex', 'company'],
  ['Zorvex Intl Ltd', 'Zorvex International Limited', 'company'],
  ['Zorvex II', 'ZORVEX 2', 'vessel'],
  ['NIP/GTB/TRF TO MUSA KANGIWA 0123456789', 'Musa Dankande Kangiwa', 'person'],
  ['Dankande Kangiwa 1', 'KANGIWA BABURA, Dankande', 'person'],
  ['Musa Kangiwa Global Ventures Nig Ltd', 'Musa Kangiwa', 'person'],
  ['Bank Zorvex Kantara Old Road Branch 001', 'Bank Zorvex Kantara', 'company'],
  ['Bank of Kano for Bank Zorvex', 'Bank Zorvex', 'company'],
  ['Viktor Zorv Ltd', 'ZORV, Viktor Dankande', 'person'],
  ['Al Zaeda', 'Al Zaida', 'company'],
  ['Zorvex Lebanon', 'Zorvex', 'company'],
  ['JSC Zorvex RU', 'Zorvex JSC', 'company'],
  ['MUSA ZORV', 'Musa Zorvexian', 'person'],
  ['DANKANDE KANGIWA BAB', 'Dankande Kangiwa Babura', 'person'],
  [`${'Mr '.repeat(20)}Musa Kangiwa`, 'Musa Kangiwa', 'person'],
  [`${'Mr '.repeat(30)}Musa Kangiwa`, 'Musa Kangiwa', 'person'],
];

const MISSES = [
  ['BELLETECH CORP', '11420 CORP.', 'company'],
  ['A-B-C Company', 'X-Y-Z Company', 'company'],
  ['A-B-C Company', 'Zorvex Company', 'company'],
  ['George Bush', 'George Habbash', 'person'],
  ['Zorveth Bank Musa Okafor', 'Zorvet Bank', 'company'],
  ['Kash', 'CACH', 'company'],
  ['Musa Ibrahim Global Ventures Ltd', 'Musa Ibrahim', 'person'],
  ['Zorvex Foods Bank', 'Zorvex Bank', 'company'],
  ['Zorvex Star 2', 'Zorvex Star', 'vessel'],
  ['Kangiwa Abdul', 'Kangiwa Abdulmumin', 'person'],
  ['TRF TO 0123456789', 'Zorvex Transfer', 'company'],
  ['Zorvex', 'Zorvex Savings', 'company'],
  ['Alhaji', 'Alhaji Kangiwa', 'person'],
  ['Musa Ibrahim', 'Musa Ibrahim Kangiwa', 'person'],
  ['Hassan Kangiwa', 'Hussein Kangiwa', 'person'],
  ['K. Timchenko', 'Gennady Timchenko', 'person'],
  ['Gennady Petrovich Timchenko', 'Gennady Nikolayevich Timchenko', 'person'],
  ['Khalid bin Zubair al-Shamri', 'Zubair bin Khalid al-Shamri', 'person'],
  ['Zorvex Global Trading Ltd', 'Kantara Global Trading Ltd', 'company'],
  ['Zorvex Foods Ltd', 'Zorvex Ltd', 'company'],
  ['Zorvex II', 'Zorvex III', 'vessel'],
];

describe.each(['typed', 'untyped'])('a query that is %s', (mode) => {
  const query = (name, type) => (mode === 'typed' ? { name, type } : { name });

  test.each(HITS)('%s hits %s', (name, listed, type) => {
    expect(isHit(query(name, type), party(listed, type))).toBe(true);
  });

  test.each(MISSES)('%s does not hit %s', (name, listed, type) => {
    expect(isHit(query(name, type), party(listed, type))).toBe(false);
  });

  test('a person does not hit a company or a vessel on one shared word', () => {
    expect(isHit(query('emma daniels', 'person'), party('EMMA LLC', 'company'))).toBe(false);
    expect(isHit(query('Ada Zorvex', 'person'), party('ZORVEX', 'vessel'))).toBe(false);
  });

  test('an alias stays a hit beside a country that the list lacks', () => {
    const names = [
      { text: 'Gennady Timchenko', kind: 'primary' },
      { text: 'Musa Ibrahim', kind: 'alias' },
    ];
    const asked = { ...query('Musa Ibrahim', 'person'), countryCode: 'NG' };
    expect(isHit(asked, party('', 'person', { names, countries: ['RU'] }))).toBe(true);
  });
});

test('a weak alias hits only when it is a distinctive name', () => {
  const weak = (text) => party(text, 'person', { names: [{ text, kind: 'weak' }] });
  expect(isHit({ name: 'Musa Ibrahim' }, weak('Musa Ibrahim'))).toBe(false);
  expect(isHit({ name: 'Kangiwa' }, weak('Kangiwa'))).toBe(false);
  expect(isHit({ name: 'Dankande Kangiwa' }, weak('Dankande Kangiwa'))).toBe(true);
});

test('a common word finds only a primary name, of a party that is untyped or of its type', () => {
  const names = [{ text: 'Destiny', kind: 'alias' }];
  const vessel = party('DESTINY', 'vessel');
  expect(isHit({ name: 'Destiny' }, { ...vessel, type: undefined })).toBe(true);
  expect(isHit({ name: 'Destiny', type: 'vessel' }, vessel)).toBe(true);
  expect(isHit({ name: 'Destiny' }, vessel)).toBe(false);
  expect(isHit({ name: 'Destiny', type: 'person' }, vessel)).toBe(false);
  expect(isHit({ name: 'Destiny', type: 'person' }, party('', 'person', { names }))).toBe(false);
});

test('a conflicting legal form scores under an equivalent one', () => {
  const score = (name) => compareNames({ name }, party('Zorvex LLC', 'company')).score;
  expect(score('Zorvex PLC')).toBeLessThan(score('Zorvex Ltd'));
});

describe('qualifiers', () => {
  const name = 'Genady Timchenko';
  const birthDates = [{ from: '1952-11-09', to: '1952-11-09' }];
  const listed = party('Gennady Timchenko', 'person', { birthDates, countries: ['RU'] });
  const score = (facts, against = listed) => compareNames({ name, ...facts }, against).score;

  test.each(['1952', '1952-11', '1952-11-09'])('a birth date of %s raises the score', (date) => {
    expect(score({ dateOfBirth: date })).toBeGreaterThan(score({}));
  });

  test('disagreement lowers the score, the more the wider it is', () => {
    expect(score({ countryCode: 'NG' })).toBeLessThan(score({}));
    expect(score({ dateOfBirth: '1953' })).toBeLessThan(score({}));
    expect(score({ dateOfBirth: '1990' })).toBeLessThan(score({ dateOfBirth: '1953' }));
    expect(score({ dateOfBirth: '1990', countryCode: 'NG' })).toBeLessThan(MATCH_THRESHOLD);
  });

  test('what either side lacks changes nothing', () => {
    const bare = party('Gennady Timchenko');
    expect(score({ dateOfBirth: '1990', countryCode: 'NG' }, bare)).toBe(score({}));
  });
});

test('a match explains itself, also under the threshold', () => {
  expect(compareNames({ name: 'Dr Mohammed Bush' }, party('Muhammad Habbash'))).toMatchObject({
    matchedName: 'Muhammad Habbash',
    explanation: expect.stringContaining('Each name has a part that the other contradicts.'),
    parts: [
      { query: 'Mohammed', listed: 'Muhammad', how: 'a known variant' },
      { query: 'Dr', listed: null, how: 'a title in one name only' },
      { query: 'Bush', listed: null, how: 'in one name only' },
      { query: null, listed: 'Habbash', how: 'in one name only' },
    ],
  });
});

test.each(['', ' .,', '😀😀', '12345', 'constructor __proto__', 'a '.repeat(250), 'ﷺ'.repeat(500)])(
  'odd text hits nothing (%#)',
  (name) => {
    expect(isHit({ name }, party('Abubakar Shekau'))).toBe(false);
    expect(isHit({ name }, party('...', 'company'))).toBe(false);
  },
);

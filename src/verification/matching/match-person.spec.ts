import fc from 'fast-check';
import { matchCompany } from './match-company.js';
import { matchPerson, withMaskedPhones } from './match-person.js';

const RECORD = {
  firstName: 'OLAYINKA',
  middleName: 'ABDULRAHMAN',
  lastName: 'YARADUA',
  dateOfBirth: '1990-04-07',
  gender: 'male',
  phones: ['2348030000000'],
};
const CLAIM = { first_name: 'Olayinka', last_name: 'Yaradua', date_of_birth: '1990-04-07' };

test.each([
  ['match', {}],
  ['match', { first_name: 'Ọláyínká', last_name: "Yar'Adua" }],
  ['match', { first_name: 'Yaradua', last_name: 'Olayinka' }],
  ['match', { first_name: 'Abdul Rahman', middle_name: 'Olayinka' }],
  ['match', { first_name: 'Alhaji Olayinka', middle_name: 'A.' }],
  ['match', { last_name: 'Yaradua-Bello', phone_number: '07000000000' }],
  ['partial', { first_name: 'Olayinca' }],
  ['partial', { middle_name: 'Chukwudi' }],
  ['partial', { last_name: 'Bello' }],
  ['partial', { last_name: 'Abdulrahman' }],
  ['partial', { first_name: 'Ngozi Olayinka', last_name: 'Yaradua-Okafor' }],
  ['partial', { first_name: 'Yaradua' }],
  ['partial', { first_name: 'Tunde Emeka Olayinka Musa' }],
  ['partial', { date_of_birth: '1990-07-04' }],
  ['partial', { gender: 'female' }],
  ['no_match', { first_name: 'Tunde', last_name: 'Bello' }],
  ['no_match', { first_name: 'Tunde', date_of_birth: '1961-01-01' }],
])('%s: %j', (overall, change) => {
  expect(matchPerson({ ...CLAIM, ...change }, RECORD).overall).toBe(overall);
});

test('a middle name that the registry lacks counts for nothing', () => {
  const match = matchPerson(
    { ...CLAIM, middle_name: 'Chukwudi' },
    { fullName: 'YARADUA OLAYINKA', phones: [] },
  );
  expect(match.overall).toBe('match');
  expect(
    match.fields.filter(({ status }) => status === 'not_returned').map(({ field }) => field),
  ).toEqual(['middle_name', 'date_of_birth']);
});

test.each(['+234 803 000 0000', '08030000000', '8030000000', '+234(0)803-000-0000'])(
  '%s is the registered phone',
  (phone_number) => {
    expect(matchPerson({ phone_number }, RECORD).fields).toMatchObject([{ status: 'matched' }]);
  },
);

test('a stored match with a whole number is shown as a new one is', () => {
  const match = matchPerson({ last_name: 'Bello', phone_number: '07000000123' }, RECORD);
  const [name, phone] = match.fields;
  const stored = { ...match, fields: [name, { ...phone, submitted: '07000000123' }] };
  expect(withMaskedPhones(stored)).toEqual(match);
});

test('a phone number is masked on both sides, since a match is stored and shown as it is', () => {
  expect(matchPerson({ phone_number: '07000000123' }, RECORD).fields).toMatchObject([
    { status: 'mismatched', submitted: '********123', returned: '**********000' },
  ]);
});

test('the order of a registered name never matters', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[b-h]{4,9}$/), { minLength: 3, maxLength: 3 });
  const shuffled = words.chain((names) =>
    fc.tuple(fc.constant(names), fc.shuffledSubarray(names, { minLength: 3 })),
  );
  const matches = ([[first_name, , last_name], order]) =>
    matchPerson({ first_name, last_name }, { fullName: order.join(' '), phones: [] }).overall ===
    'match';
  fc.assert(fc.property(shuffled, matches), { seed: 1 });
});

test.each([
  ['match', 'The Ade & Sons Nig. Limited'],
  ['partial', 'Ade and Sons Ltd'],
  ['no_match', 'Okoro Motors Nigeria Ltd'],
])('a company: %s for %s', (overall, name) => {
  expect(matchCompany(name, 'ADE AND SONS NIGERIA LTD').overall).toBe(overall);
});

const ENGLISH = 'JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC'.split(' ');
const FRENCH = 'JAN FÉV MARS AVR MAI JUIN JUIL AOÛT SEPT OCT NOV DÉC'.split(' ');

const DATE_SPELLINGS = [
  (year, month, day) => `${day} ${ENGLISH[month - 1]} / ${FRENCH[month - 1]} ${year.slice(2)}`,
  (year, month, day) => `${day} ${ENGLISH[month - 1]} ${year}`,
  (year, month, day) => `${day}-${month}-${year}`,
  (year, month, day) => `${day}/${month}/${year}`,
  (year, month, day) => `${day}.${month}.${year}`,
  (year, month, day) => `${year}-${month}-${day}`,
];

export const TITLES = {
  passport: ['PASSPORT', 'PASSPORT / PASSEPORT'],
  national_id: [
    'NATIONAL IDENTITY CARD',
    'National Identification Number Slip',
    'DIGITAL NIN SLIP',
  ],
  drivers_license: ['NATIONAL DRIVERS LICENCE', "DRIVER'S LICENSE"],
  voters_card: ["VOTER'S CARD", 'INDEPENDENT NATIONAL ELECTORAL COMMISSION'],
  residence_permit: ['RESIDENCE PERMIT'],
};

const NUMBER_LABELS = {
  passport: ['Passport No.', 'Passport No. / N° Passeport', 'Passport Number'],
  national_id: ['NIN', 'National Identification Number (NIN)'],
  drivers_license: ['L/NO', 'Licence No.', 'License Number'],
  voters_card: ['VIN', 'Voter Identification Number'],
  residence_permit: ['Permit No.', 'Document Number'],
};

function nameRows(identity, type, random) {
  const { lastName, givenNames, firstName, middleName } = identity;
  const surname = [random.pick(['Surname', 'Surname / Nom', 'Last Name']), lastName];
  if (['voters_card', 'drivers_license'].includes(type) && random.chance(0.4)) {
    return [[random.pick(['Name', 'Full Name']), `${lastName}, ${givenNames}`]];
  }
  if (type !== 'passport' && random.chance(0.5)) {
    return [surname, ['First Name', firstName], ['Middle Name', middleName ?? '']];
  }
  const label = random.pick(['Given Names', 'Given Names / Prénoms', 'Other Names']);
  return [surname, [label, givenNames]];
}

/** The printed fields, as pairs of label and value. Names take a whole row each. */
export function printedFields(type, identity, random) {
  const spelling = random.pick(DATE_SPELLINGS);
  const spell = (date) => spelling(...date.split('-'));
  const birthLabels = ['Date of Birth', 'Date of Birth / Date de naissance', 'D of B', 'DOB'];
  const expiryLabels = ['Date of Expiry', "Date of Expiry / Date d'expiration", 'Expiry', 'EXP'];
  const gender = random.pick([identity.gender, identity.gender[0]]).toUpperCase();
  const details = [
    [random.pick(birthLabels), spell(identity.dateOfBirth)],
    [random.pick(['Sex', 'Sex / Sexe', 'Gender']), gender],
    [random.pick(NUMBER_LABELS[type]), identity.number],
    random.pick([
      ['Nationality', 'NIGERIAN'],
      ['Place of Birth', 'KADUNA'],
      ['Date of Issue', spell('2024-03-11')],
    ]),
  ];
  if (identity.expiresOn) details.push([random.pick(expiryLabels), spell(identity.expiresOn)]);
  return { names: nameRows(identity, type, random), details };
}

export function barcodeText(identity, random) {
  const { lastName, givenNames, dateOfBirth, number } = identity;
  return random.pick([
    JSON.stringify({ surname: lastName, givenNames, dob: dateOfBirth, number }),
    `SURNAME:${lastName};GIVEN NAMES:${givenNames};DOB:${dateOfBirth};NO:${number}`,
    [number, lastName, givenNames, dateOfBirth].join('|'),
  ]);
}

const WEIGHTS = [7, 3, 1];

function checkDigit(text) {
  const values = [...text].map((char) => (char === '<' ? 0 : parseInt(char, 36)));
  return values.reduce((sum, value, index) => sum + value * WEIGHTS[index % 3], 0) % 10;
}

const fit = (text, length) => text.padEnd(length, '<').slice(0, length);
const short = (date) => date.replaceAll('-', '').slice(2);
const checked = (text) => text + checkDigit(text);

function nameOf({ lastName, givenNames }) {
  const unmarked = `${lastName}<<${givenNames}`.normalize('NFD').replace(/[\p{M}']/gu, '');
  return unmarked.toUpperCase().replace(/[^A-Z]/g, '<');
}

/** The lines of a machine-readable zone, as ICAO 9303 lays them out. */
export function mrzLines(format, identity) {
  const number = checked(fit(identity.cardNumber ?? identity.number, 9));
  const birth = checked(short(identity.dateOfBirth));
  const expiry = checked(short(identity.expiresOn));
  const life = birth + identity.gender[0].toUpperCase() + expiry;
  if (format === 'TD1') {
    const optional = fit(identity.cardNumber ? identity.number : '', 15);
    const composite = checkDigit(number + optional + birth + expiry);
    return [
      `I<NGA${number}${optional}`,
      fit(`${life}NGA`, 29) + composite,
      fit(nameOf(identity), 30),
    ];
  }
  const [code, length] = format === 'TD3' ? ['P<', 44] : ['IR', 36];
  const optional = format === 'TD3' ? checked(fit('', 14)) : fit('', 7);
  const composite = checkDigit(number + birth + expiry + optional);
  return [
    fit(`${code}NGA${nameOf(identity)}`, length),
    `${number}NGA${life}${optional}${composite}`,
  ];
}

/** The original's check digits around the forged data, as a careless forger leaves them. */
export function forgedMrzLines(format, original, forged) {
  const checkColumns = { TD1: [[14], [6, 29], []], TD2: [[], [9, 19, 35]], TD3: [[], [9, 19, 43]] };
  const originalLines = mrzLines(format, original);
  return mrzLines(format, forged).map((line, row) =>
    line.replace(/./g, (char, column) =>
      checkColumns[format][row].includes(column) ? originalLines[row][column] : char,
    ),
  );
}

import { drawDocument } from './draw.js';
import { inventDate, inventNumber, inventPerson, tampered } from './identity.js';
import { forgedMrzLines, mrzLines } from './mrz.js';
import { inventDamage, photograph } from './photograph.js';
import { seededRandom } from './random.js';
import { barcodeText, printedFields, TITLES } from './wording.js';

/** What may carry a second copy of the fields, on each type. */
const CARRIERS = {
  passport: ['TD3'],
  national_id: ['TD1', 'QRCode', 'none'],
  drivers_license: ['PDF417', 'none'],
  voters_card: ['QRCode', 'none'],
  residence_permit: ['TD2', 'TD1'],
};

function inventIdentity({ type, person, number, expiresOn }, hasMrz, random) {
  const holder = person ?? inventPerson(random);
  const expires = hasMrz || type === 'drivers_license';
  return {
    ...holder,
    givenNames: [holder.firstName, holder.middleName].filter(Boolean).join(' '),
    number: number ?? inventNumber(type, random),
    // A NIN is too long for the MRZ's number, and goes in its optional field.
    cardNumber: type === 'national_id' ? random.string('0123456789', 9) : undefined,
    expiresOn: expiresOn ?? (expires ? inventDate(random, 2031, 2036) : undefined),
  };
}

function truthOf(type, identity, carrier, damage) {
  const { lastName, givenNames, dateOfBirth, gender, number, expiresOn } = identity;
  return {
    type,
    countryCode: 'NG',
    lastName: lastName.toUpperCase(),
    givenNames: givenNames.toUpperCase(),
    dateOfBirth,
    gender,
    number,
    expiresOn,
    carrier,
    quarterTurns: (4 - (damage.turn ?? 0)) % 4,
  };
}

/**
 * A JPEG of an invented document, marked SPECIMEN, and the truth about it before any tampering.
 *
 * - `type` and `seed` are needed. `person`, `number` and `expiresOn` are invented if left out.
 * - `portrait` is an image for the photo.
 * - `tamper` changes the printed `dateOfBirth` or `number`, on a document with an MRZ or barcode.
 *   With `tamperMrz` the MRZ is changed to agree, but not its check digits.
 * - `damage` is `{ turn, tilt, blur, quality }`, or false for a clean scan. It defaults to a draw.
 * - `carrier` is TD1, TD2, TD3, QRCode, PDF417 or none. `isPrinted: false` leaves only the MRZ.
 */
export async function renderSpecimen(options) {
  const { type, seed, portrait, tamper, tamperMrz = false, isPrinted = true } = options;
  const random = seededRandom(`${type}:${seed}`);
  const carriers = CARRIERS[type].filter((carrier) => !tamper || carrier !== 'none');
  const carrier = options.carrier ?? random.pick(carriers);
  const hasMrz = carrier.startsWith('TD');
  const identity = inventIdentity(options, hasMrz, random);
  const shown = tampered(identity, tamper);

  const content = { title: random.pick(TITLES[type]), portrait };
  if (isPrinted) content.fields = printedFields(type, shown, random);
  if (hasMrz) {
    content.mrz = tamperMrz
      ? forgedMrzLines(carrier, identity, shown)
      : mrzLines(carrier, identity);
  } else if (carrier !== 'none') {
    content.barcode = { format: carrier, text: barcodeText(identity, random) };
  }

  const image = await drawDocument(content, random);
  const damage = options.damage ?? inventDamage(random);
  const bytes = damage
    ? await photograph(image, damage, random)
    : await image.jpeg({ quality: 92 }).toBuffer();
  return { bytes, truth: truthOf(type, identity, carrier, damage) };
}

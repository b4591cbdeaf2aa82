import type { DocumentReading, Signal } from '../document-reading.js';
import type { ClaimedField } from './claims.js';
import type { Comparison } from './compare.js';
import { NUMBER_FORMATS } from './numbers.js';
import type { Reading } from './reading.js';
import type { Comparisons } from './reconcile.js';
import { tally, unanimous } from './tally.js';

const FIELD_NAMES: Record<ClaimedField, string> = {
  lastName: 'surname',
  givenNames: 'given names',
  fullName: 'name',
  dateOfBirth: 'date of birth',
  gender: 'sex',
  number: 'document number',
  nin: 'NIN',
  expiresOn: 'expiry date',
};

export function checkDigitsSignal(readings: Reading[]): Signal {
  const name = 'check_digits';
  const zones = readings.flatMap((reading) => reading.mrz ?? []);
  const isSound = zones.some(
    ({ brokenChecks, claims }) => brokenChecks.length === 0 && claims.dateOfBirth,
  );
  const texts = zones.map((zone) => zone.checkedText);
  const certain = tally(texts).certain ?? unanimous(texts);
  const broken = zones.find((zone) => zone.checkedText.value === certain)?.brokenChecks ?? [];
  if (isSound) return { name, status: 'passed', detail: "The MRZ's check digits are right." };
  if (broken.length > 0) {
    return { name, status: 'failed', detail: `Wrong check digit for ${broken.join(', ')}.` };
  }
  return { name, status: 'unchecked', detail: 'No MRZ was read.' };
}

export function againstPrintSignal(source: 'MRZ' | 'barcode', comparisons: Comparisons): Signal {
  const name = `${source.toLowerCase()}_against_print`;
  const fieldsThat = (outcome: Comparison['outcome']): string =>
    [...comparisons]
      .filter(([, comparison]) => comparison.outcome === outcome)
      .map(([field]) => FIELD_NAMES[field])
      .join(', ');
  const [differing, agreeing] = [fieldsThat('differ'), fieldsThat('agree')];
  if (differing) {
    return { name, status: 'failed', detail: `The ${source} and the print differ: ${differing}.` };
  }
  if (agreeing) {
    return { name, status: 'passed', detail: `The ${source} and the print agree: ${agreeing}.` };
  }
  return { name, status: 'unchecked', detail: `No field was read in both ${source} and print.` };
}

export function numberFormatSignal({
  type,
  countryCode,
  fields,
}: Pick<DocumentReading, 'type' | 'countryCode' | 'fields'>): Signal {
  const name = 'number_format';
  const format = type && countryCode === 'NG' ? NUMBER_FORMATS[type] : undefined;
  if (!fields.number) return { name, status: 'unchecked', detail: 'No number was read.' };
  if (!format) return { name, status: 'unchecked', detail: "The issuer's format is not known." };
  return format.test(fields.number)
    ? { name, status: 'passed', detail: "The number has the issuer's format." }
    : { name, status: 'failed', detail: "The number does not have the issuer's format." };
}

export function imageQualitySignal(retake: string | undefined): Signal {
  const name = 'image_quality';
  return retake
    ? { name, status: 'failed', detail: retake }
    : { name, status: 'passed', detail: 'The image is clear enough to judge.' };
}

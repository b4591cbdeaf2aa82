import type { DocumentFields, DocumentReading, Signal } from '../document-reading.js';
import type { ClaimedField, Values } from './claims.js';
import { completeBirth, completeExpiry } from './dates.js';
import type { Reading } from './reading.js';
import { reconcile, type Reconciled } from './reconcile.js';
import { againstPrintSignal, checkDigitsSignal, numberFormatSignal } from './signals.js';
import { tally } from './tally.js';

export interface Conclusion extends Pick<DocumentReading, 'type' | 'countryCode' | 'fields'> {
  /** All but `image_quality`. */
  signals: Signal[];
  /** Everything that matters was read, or the document is at odds with itself for certain. */
  isSettled: boolean;
}

/** What the readings of a page and its barcodes come to together. */
export function conclude(readings: Reading[], barcodes: string[]): Conclusion {
  const reconciled = reconcile(readings, barcodes);
  const type = commonest(readings.map((reading) => reading.type));
  const countryCode = commonest(readings.map((reading) => reading.countryCode));
  const isNin = type === 'national_id' && isShown('nin', readings);
  const numberField = isNin ? 'nin' : 'number';
  const fields = toFields(reconciled.values, numberField);

  const checkDigits = checkDigitsSignal(readings);
  const crossChecks = [
    checkDigits,
    againstPrintSignal('MRZ', reconciled.againstMrz),
    againstPrintSignal('barcode', reconciled.againstBarcode),
  ];
  // A Nigerian ID card's own number is not a NIN, and has no known format.
  const formatType = type === 'national_id' && !isNin ? undefined : type;
  const format = numberFormatSignal({ type: formatType, countryCode, fields });
  const isMrzUnread = checkDigits.status === 'unchecked' && readings.some((one) => one.showsMrz);
  const isFormatInDoubt = format.status === 'failed' && !isCertain(numberField, readings);
  const isComplete =
    hasWhatMatters(fields, readings) && !isMrzUnread && !isFormatInDoubt && !hasDoubt(reconciled);
  const isSettled = isComplete || crossChecks.some((signal) => signal.status === 'failed');
  return { type, countryCode, fields, signals: [...crossChecks, format], isSettled };
}

function commonest<T>(all: (T | undefined)[]): T | undefined {
  const count = (value: T): number => all.filter((each) => each === value).length;
  return all
    .filter((value) => value !== undefined)
    .sort((one, other) => count(other) - count(one))[0];
}

function isShown(field: ClaimedField, readings: Reading[]): boolean {
  return readings.some(
    ({ print, mrz }) => print.labels.includes(field) || print.claims[field] || mrz?.claims[field],
  );
}

function isCertain(field: ClaimedField, readings: Reading[]): boolean {
  const claims = readings.map(({ print, mrz }) => mrz?.claims[field] ?? print.claims[field]);
  return tally(claims).certain !== undefined;
}

function hasDoubt({ againstMrz, againstBarcode }: Reconciled): boolean {
  const comparisons = [...againstMrz.values(), ...againstBarcode.values()];
  return comparisons.some(({ outcome }) => outcome === 'unsure');
}

function hasWhatMatters(fields: DocumentFields, readings: Reading[]): boolean {
  const hasName = fields.fullName ?? (fields.lastName && fields.givenNames);
  // The paper NIN slip prints no date of birth.
  const needsBirth = isShown('dateOfBirth', readings) || !readings.some((one) => one.isPaperSlip);
  const needsExpiry =
    isShown('expiresOn', readings) || readings.some((one) => one.type === 'drivers_license');
  return Boolean(
    hasName &&
    fields.number &&
    (fields.dateOfBirth ?? !needsBirth) &&
    (fields.expiresOn ?? !needsExpiry),
  );
}

function toFields(values: Values, numberField: ClaimedField): DocumentFields {
  const expiresOn = values.expiresOn && completeExpiry(values.expiresOn);
  const fields: DocumentFields = {
    lastName: values.lastName,
    givenNames: values.givenNames,
    fullName: values.fullName,
    dateOfBirth: values.dateOfBirth && completeBirth(values.dateOfBirth, expiresOn),
    gender: values.gender as DocumentFields['gender'],
    number: values[numberField],
    expiresOn,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}

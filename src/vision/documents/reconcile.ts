import { readBarcode } from './barcode/read-barcode.js';
import { CLAIMED_FIELDS, type ClaimedField, type Values } from './claims.js';
import { compare, type Comparison } from './compare.js';
import type { Reading } from './reading.js';
import { beyondDoubt, tally, type Tally } from './tally.js';

export type Comparisons = Map<ClaimedField, Comparison>;

export interface Reconciled {
  /** Without anything that is in doubt or in dispute. */
  values: Values;
  againstMrz: Comparisons;
  againstBarcode: Comparisons;
}

export function reconcile(readings: Reading[], barcodes: string[]): Reconciled {
  const printed = (field: ClaimedField): Tally =>
    tally(readings.map((reading) => reading.print.claims[field]));
  const barcode = barcodeValues(barcodes, printed);
  const result: Reconciled = { values: {}, againstMrz: new Map(), againstBarcode: new Map() };
  for (const field of CLAIMED_FIELDS) {
    const shown = printed(field);
    const withMrz = compare(field, shown, inMrz(field, readings, shown));
    // A barcode only checks the print: alone, it says nothing of what the card shows.
    const coded = beyondDoubt(shown.values.length > 0 ? barcode[field] : undefined);
    const withBarcode = compare(field, shown, coded);
    result.againstMrz.set(field, withMrz);
    result.againstBarcode.set(field, withBarcode);
    const compared = [withMrz, withBarcode].filter(({ outcome }) => outcome !== 'single');
    if (compared.every(({ outcome }) => outcome === 'agree')) {
      result.values[field] = (compared[0] ?? withMrz).value;
    }
  }
  return result;
}

function inMrz(field: ClaimedField, readings: Reading[], shown: Tally): Tally {
  const claims = readings.map(({ mrz }) => {
    const claim = mrz?.claims[field];
    if (field !== 'givenNames' || !claim || !mrz.isNameCut) return claim;
    // The print has the rest of a name that the MRZ had no room for.
    const whole = shown.values.find((name) => name.replace(/['-]/g, ' ').startsWith(claim.value));
    if (whole) return { ...claim, value: whole };
    return shown.values.length > 0 ? claim : undefined;
  });
  return tally(claims);
}

function barcodeValues(barcodes: string[], printed: (field: ClaimedField) => Tally): Values {
  const shown: Values = {};
  for (const field of CLAIMED_FIELDS) shown[field] = printed(field).values[0];
  const values = readBarcode(barcodes.join('\n'), shown);
  const [last, ...given] = splitName(values.fullName, shown.lastName);
  values.lastName ??= last;
  values.givenNames ??= given.join(' ');
  if (values.lastName && values.givenNames) {
    values.fullName ??= `${values.givenNames} ${values.lastName}`;
  }
  if (!shown.number) values.nin ??= values.number;
  return values;
}

/** The surname first, if the name holds it. */
function splitName(name: string | undefined, lastName: string | undefined): string[] {
  const words = name?.split(' ') ?? [];
  if (!lastName || !words.includes(lastName)) return [];
  return [lastName, ...words.toSpliced(words.indexOf(lastName), 1)];
}

import type { ClaimedField } from './claims.js';
import { withoutCentury } from './dates.js';
import { editDistance } from './edit-distance.js';
import { foldLookAlikes } from './look-alikes.js';
import type { Tally } from './tally.js';

export interface Comparison {
  /** `single` is for a field that only one of the two has. */
  outcome: 'agree' | 'differ' | 'unsure' | 'single';
  value?: string;
}

/** Names that are this near may be one name, misread or transliterated. */
const NEAR_NAME_EDITS = 2;

const isName = (field: ClaimedField): boolean => /Names?$/.test(field);
const lettersOf = (name: string): string => name.replace(/[^A-Z]/g, '');

/** Sets what is printed against what is `coded` in an MRZ or barcode. */
export function compare(field: ClaimedField, printed: Tally, coded: Tally): Comparison {
  if (printed.values.length === 0 || coded.values.length === 0) {
    return { outcome: 'single', value: printed.likely ?? coded.likely };
  }
  for (const shown of printed.likely ? [printed.likely] : printed.values) {
    const same = coded.values.find((value) => keyOf(field, value) === keyOf(field, shown));
    if (same) return { outcome: 'agree', value: betterOf(field, shown, same) };
  }
  if (isName(field)) return compareUnequalNames(printed, coded);
  return { outcome: printed.certain && coded.certain ? 'differ' : 'unsure' };
}

function keyOf(field: ClaimedField, value: string): string {
  if (field === 'fullName') return [...lettersOf(value)].sort().join('');
  if (isName(field)) return lettersOf(value);
  if (field === 'dateOfBirth' || field === 'expiresOn') return withoutCentury(value);
  return foldLookAlikes(value);
}

/** Print has the century, the order of names and their punctuation. Code has the rest surer. */
function betterOf(field: ClaimedField, printed: string, coded: string): string {
  if (field === 'fullName') return printed;
  if (isName(field)) return /['-]/.test(printed) ? printed : coded;
  return printed.length > coded.length ? printed : coded;
}

function compareUnequalNames(printed: Tally, coded: Tally): Comparison {
  if (!printed.likely || !coded.likely) return { outcome: 'unsure' };
  const [shorter = '', longer = ''] = [printed.likely, coded.likely].sort(
    (one, other) => one.length - other.length,
  );
  const wordsOf = (name: string): string[] => name.split(/[ -]/);
  // Either may leave out a middle name. A lone letter is more likely filler, misread.
  const extra = wordsOf(longer).filter((word) => !wordsOf(shorter).includes(word));
  const isPart = wordsOf(shorter).every((word) => wordsOf(longer).includes(word));
  if (isPart) {
    return {
      outcome: 'agree',
      value: extra.some((word) => word.length > 1) ? longer : printed.likely,
    };
  }
  const isNear =
    editDistance(lettersOf(shorter), lettersOf(longer)) <= NEAR_NAME_EDITS ||
    lettersOf(longer).startsWith(lettersOf(shorter));
  return { outcome: printed.certain && coded.certain && !isNear ? 'differ' : 'unsure' };
}

import { foldText } from '../../../platform/text/fold.js';
import type { ClaimedField, Values } from '../claims.js';
import { FIRST_ISSUE_DATE, parseDate, withoutCentury } from '../dates.js';
import { editDistance } from '../edit-distance.js';
import { type LabelKind, PHRASES } from '../print/labels.js';

/** Keys that programs use, besides the wordings of printed labels. */
const SHORT_KEYS: Record<string, LabelKind> = {
  LN: 'lastName',
  SN: 'lastName',
  GIVEN: 'givenNames',
  GN: 'givenNames',
  FN: 'firstName',
  MN: 'middleName',
  BIRTH: 'dateOfBirth',
  NUM: 'number',
  DL: 'number',
};

const SEPARATOR = /[|;&?\n\r\t{}]|,(?=\s*["\w ]+[:=])|,(?=\S)/;
const KEYED = /^\W*([A-Z][A-Z_ ./]*)"?\s*[:=]\s*"?(.*?)"?\s*$/;

/**
 * The fields in a barcode's text: JSON, a query string, `key: value` pairs, or bare values, which
 * are told apart by their likeness to what is `printed`. An encrypted or opaque text gives none.
 */
export function readBarcode(text: string, printed: Values): Values {
  const parts = foldText(text).toUpperCase().split(SEPARATOR);
  const bare = parts.filter((part) => !KEYED.test(part)).map((part) => part.trim());
  const values = { ...bareValues(bare, printed), ...keyedValues(parts) };
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}

function keyedValues(parts: string[]): Values {
  const found: Partial<Record<LabelKind, string>> = {};
  for (const part of parts) {
    const [, key = '', value] = KEYED.exec(part) ?? [];
    const letters = key.replace(/[^A-Z]/g, '');
    const kind = SHORT_KEYS[letters] ?? PHRASES.find((phrase) => phrase.letters === letters)?.kind;
    if (kind && value && value !== 'NULL') found[kind] ??= value.replace(/\+|%20/g, ' ');
  }
  const given = [found.givenNames ?? found.firstName, found.middleName ?? found.otherNames];
  const values: Values = {
    lastName: found.lastName,
    givenNames: given.filter(Boolean).join(' '),
    fullName: found.fullName?.replace(/, ?/, ' '),
    dateOfBirth: parseDate(found.dateOfBirth ?? ''),
    expiresOn: parseDate(found.expiresOn ?? ''),
    number: found.number?.replace(/[ -]/g, ''),
    nin: found.nin?.replace(/[ -]/g, ''),
  };
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value));
}

function bareValues(parts: string[], printed: Values): Values {
  const same = (field: ClaimedField): string | undefined =>
    parts.find((part) => part.replaceAll(' ', '') === printed[field]?.replaceAll(' ', ''));
  const values: Values = { lastName: same('lastName'), number: same('number'), nin: same('nin') };
  const namesHolder = printed.lastName ?? printed.fullName?.split(' ').at(-1);
  const isAboutHolder =
    Object.values(values).some(Boolean) ||
    parts.some((part) => namesHolder && part.split(/[ ,]/).includes(namesHolder));
  if (!isAboutHolder) return {};
  return {
    lastName: values.lastName,
    number: nearestNumber(parts, printed.number),
    nin: nearestNumber(parts, printed.nin),
    dateOfBirth: birthDateAmong(parts, printed),
  };
}

function nearestNumber(parts: string[], printed: string | undefined): string | undefined {
  if (!printed) return undefined;
  return parts
    .filter((part) => part.length === printed.length && /^(?=.*\d)[A-Z\d]+$/.test(part))
    .sort((one, other) => editDistance(one, printed) - editDistance(other, printed))[0];
}

function birthDateAmong(parts: string[], { dateOfBirth = '' }: Values): string | undefined {
  const dates = parts.flatMap((part) => parseDate(part) ?? []);
  const same = dates.find((date) => withoutCentury(date) === withoutCentury(dateOfBirth));
  return same ?? dates.find((date) => date !== withoutCentury(date) && date < FIRST_ISSUE_DATE);
}

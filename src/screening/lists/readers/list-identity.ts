import { foldText } from '../../../platform/text/fold.js';
import { type ListFile, refusal } from './files/list-file.js';
import type { ListOptions } from './list-source.js';

export interface ListIdentity {
  key: string;
  title: string;
}

export const OFAC_SDN: ListIdentity = { key: 'ofac-sdn', title: 'OFAC SDN list' };
export const OFAC_NON_SDN: ListIdentity = { key: 'ofac-non-sdn', title: 'OFAC non-SDN lists' };
export const UN: ListIdentity = { key: 'un', title: 'UN Security Council consolidated list' };
export const EU: ListIdentity = { key: 'eu', title: 'EU financial sanctions list' };
export const UK: ListIdentity = { key: 'uk', title: 'UK Sanctions List' };

const FIXED_KEYS = [OFAC_SDN, OFAC_NON_SDN, UN, EU, UK].map((list) => list.key);
const MAX_KEY_LENGTH = 60;

const EXTENSIONS = /(\.(csv|tsv|txt|json|jsonl|ndjson|ijson|ftm|gz|bz2))+$/;
const COPY_NUMBER = /\s*\(\d+\)$/;
const MONTH =
  'jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?';
const DAY_OR_MONTH = `(\\d{1,2}|q[1-4]|${MONTH})`;
const DATES = [
  /(?<!\d)\d{6,14}(t\d{4,6}z?)?(?!\d)/g,
  new RegExp(`(?<!\\d)(19|20)\\d\\d(-${DAY_OR_MONTH}\\b)+`, 'g'),
  new RegExp(`(\\b${DAY_OR_MONTH}-?){0,2}(?<!\\d)(19|20)\\d\\d(?!\\d)`, 'g'),
];

/** The key and title of a list that has no fixed ones. */
export function identityOf(file: ListFile, options: ListOptions): ListIdentity {
  const key = options.key ?? keyFromName(file);
  return { key, title: options.title ?? key };
}

/** Leaves out dates, so that the next edition of a file replaces this one. */
function keyFromName(file: ListFile): string {
  const stem = foldText(file.name).replace(EXTENSIONS, '').replace(COPY_NUMBER, '');
  const undated = DATES.reduce((text, date) => text.replace(date, '-'), slug(stem));
  const key = slug(undated.slice(0, MAX_KEY_LENGTH));
  if (key === '') {
    throw refusal(file, 'its name gives no key for the list. Name the list with --list KEY.');
  }
  return FIXED_KEYS.includes(key) ? `${key}-file` : key;
}

function slug(text: string): string {
  return text.replace(/[^a-z0-9]+/g, '-').replace(/^-|-$/g, '');
}

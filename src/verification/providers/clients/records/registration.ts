import { COMPANY_KINDS, type Registration } from '../../provider.js';
import type { Fields } from '../fields.js';

type Kind = Registration['kind'];

const PREFIXED_NUMBER = /^(?<prefix>RC|BN|IT|LLP|LP)[- ]*(?<number>.+)$/;

/** In order: the words of a later kind may occur in those of an earlier one. */
const KIND_WORDS: [Kind, RegExp][] = [
  ['LLP', /^LLP$|LIABILITY.PARTNERSHIP/i],
  ['LP', /^LP$|LIMITED.PARTNERSHIP/i],
  ['IT', /^IT$|TRUSTE/i],
  ['BN', /^BN$|BUSINESS/i],
  ['RC', /^(RC|CO)$|COMPANY/i],
];

/** As much of its own registration as a record states. */
export function readRegistration(record: Fields): Partial<Registration> {
  const written = record.text('rc_number')?.toUpperCase();
  const { prefix, number = written } = PREFIXED_NUMBER.exec(written ?? '')?.groups ?? {};
  const type = record.text('type_of_company', 'company_type') ?? '';
  const kindOfPrefix = COMPANY_KINDS.find((kind) => kind === prefix);
  const kindOfType = KIND_WORDS.find(([, words]) => words.test(type))?.[0];
  return { kind: kindOfType ?? kindOfPrefix, number };
}

/** A lone record need not repeat what was asked, but it may not contradict it. */
export function chooseRegistered(records: Fields[], wanted: Registration): Fields | undefined {
  const candidates = records.filter((record) => {
    const { kind = wanted.kind, number } = readRegistration(record);
    const hasNumber = number ? isSameNumber(number, wanted.number) : records.length === 1;
    return hasNumber && kind === wanted.kind;
  });
  if (candidates.length === 1) return candidates[0];

  const ofStatedKind = candidates.filter((record) => readRegistration(record).kind);
  return ofStatedKind.length === 1 ? ofStatedKind[0] : undefined;
}

/** A number sent as a JSON number has lost its leading zeros. */
function isSameNumber(stated: string, wanted: string): boolean {
  return stated.replace(/^0+/, '') === wanted.toUpperCase().replace(/^0+/, '');
}

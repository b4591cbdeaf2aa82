import { mask } from '../../platform/crypto/mask.js';
import type { PersonRecord } from '../providers/provider.js';
import type { FieldMatch, FieldStatus, Match } from './match.js';
import { RegisteredName } from './name-parts.js';
import { nationalPhone } from './phone.js';

/** The date is `YYYY-MM-DD`, and the gender `male` or `female`. */
export type PersonClaim = Partial<
  Record<
    'first_name' | 'middle_name' | 'last_name' | 'date_of_birth' | 'gender' | 'phone_number',
    string
  >
>;

const NAME_FIELDS = ['last_name', 'first_name', 'middle_name'] as const;

/** Compares each field that was submitted. */
export function matchPerson(claim: PersonClaim, record: PersonRecord): Match {
  const registered = new RegisteredName(fullNameOf(record));
  const fields = [
    ...matchNames(claim, record, registered),
    ...compare('date_of_birth', claim.date_of_birth, record.dateOfBirth, compareDates),
    ...compare('gender', claim.gender, record.gender, (one, other) =>
      one === other ? 'matched' : 'mismatched',
    ),
    ...matchPhone(claim.phone_number, record.phones),
  ];
  const overall = overallOf(fields);
  // Relatives share given names, so two of those without the family name prove little.
  const isLoose = registered.lacks(record.lastName) || registered.forgiven > 1;
  return { overall: overall === 'match' && isLoose ? 'partial' : overall, fields };
}

export function fullNameOf({ fullName, firstName, middleName, lastName }: PersonRecord): string {
  return fullName ?? [firstName, middleName, lastName].filter(Boolean).join(' ');
}

/** Registries put names in any field, so each is looked for in all of them. */
function matchNames(
  claim: PersonClaim,
  record: PersonRecord,
  registered: RegisteredName,
): FieldMatch[] {
  const fullName = fullNameOf(record);
  const returned = {
    first_name: record.firstName,
    middle_name: record.middleName,
    last_name: record.lastName,
  };
  const given = NAME_FIELDS.flatMap((field) =>
    claim[field]?.trim() ? { field, submitted: claim[field] } : [],
  );
  const exact = given.filter(({ submitted }) => registered.claimExact(submitted));
  return given.map((name) => {
    const isMissing = !fullName || (name.field === 'middle_name' && !registered.hasUnclaimed);
    if (exact.includes(name))
      return { ...name, status: 'matched', returned: returned[name.field] ?? fullName };
    if (isMissing) return { ...name, status: 'not_returned', returned: null };
    return {
      ...name,
      status: registered.claimNear(name.submitted),
      returned: returned[name.field] ?? fullName,
    };
  });
}

function compare(
  field: string,
  submitted: string | undefined,
  returned: string | undefined,
  statusOf: (submitted: string, returned: string) => FieldStatus,
): FieldMatch[] {
  if (!submitted) return [];
  return [
    {
      field,
      submitted,
      returned: returned ?? null,
      status: returned ? statusOf(submitted, returned) : 'not_returned',
    },
  ];
}

function compareDates(submitted: string, returned: string): FieldStatus {
  if (submitted === returned) return 'matched';
  const [year, month, day] = submitted.split('-');
  return `${year}-${day}-${month}` === returned ? 'partial' : 'mismatched';
}

function matchPhone(submitted: string | undefined, phones: string[]): FieldMatch[] {
  const isSame = (one: string, other: string): boolean =>
    (nationalPhone(one) ?? one) === (nationalPhone(other) ?? other);
  const returned = phones.find((phone) => isSame(phone, submitted ?? '')) ?? phones[0];
  const fields = compare('phone_number', submitted, returned, (one, other) =>
    isSame(one, other) ? 'matched' : 'mismatched',
  );
  return fields.map(maskPhone);
}

/** A match that an earlier version stored has the submitted number whole. */
export function withMaskedPhones(match: Match): Match {
  return { ...match, fields: match.fields.map(maskPhone) };
}

function maskPhone(compared: FieldMatch): FieldMatch {
  const { field, submitted, returned } = compared;
  if (field !== 'phone_number') return compared;
  return { ...compared, submitted: mask(submitted), returned: returned && mask(returned) };
}

/**
 * One of the two names and the birth date may be wrong in an honest record, as after a marriage.
 * Two of the three mean someone else. People change phones, so that field counts for nothing.
 */
function overallOf(fields: FieldMatch[]): Match['overall'] {
  const statusOf = (wanted: string): FieldStatus | undefined =>
    fields.find(({ field }) => field === wanted)?.status;
  const names = [statusOf('first_name'), statusOf('last_name')];
  const wrong = [...names, statusOf('date_of_birth')].filter((status) => status === 'mismatched');
  if (wrong.length >= 2) return 'no_match';
  const isDoubtful = ({ field, status }: FieldMatch): boolean =>
    field !== 'phone_number' &&
    (status === 'mismatched' || (status === 'partial' && field !== 'middle_name'));
  return names.every((status) => status === 'matched') && !fields.some(isDoubtful)
    ? 'match'
    : 'partial';
}

import type { PersonRecord } from '../../provider.js';
import type { Fields } from '../fields.js';

const PHONE_FIELDS = [
  'phone_number',
  'phone_number1',
  'phone_number2',
  'telephoneno',
  'telephone',
  'mobile',
  'msisdn',
  'phone',
];

/** Providers pass on the registries' own field names, so one reader serves them all. */
export function readPerson(record: Fields | undefined): PersonRecord | undefined {
  if (!record) return undefined;
  // Driver's licences of 2023 keep the holder one level down.
  const holder = record.one('personal_details') ?? record;
  const firstName = holder.text('first_name');
  const lastName = holder.text('last_name', 'surname');
  const fullName = holder.text('full_name', 'account_name', 'name');
  if (!firstName && !lastName && !fullName) return undefined;

  return {
    firstName,
    middleName: holder.text('middle_name', 'other_names', 'other_name'),
    lastName,
    fullName,
    dateOfBirth: holder.date('date_of_birth', 'birth_date', 'dob'),
    gender: readGender(holder.text('gender') ?? ''),
    phones: [...new Set(holder.texts(...PHONE_FIELDS))],
    expiresOn: record.date('expiry_date', 'validity'),
    watchlisted: record.flag('watch_listed'),
    photo: readPhoto(record.text('photo', 'image', 'picture', 'base64_image') ?? ''),
  };
}

function readGender(text: string): PersonRecord['gender'] {
  if (/^(m|male)$/i.test(text)) return 'male';
  return /^(f|female)$/i.test(text) ? 'female' : undefined;
}

/** A link, or anything else that is not base64, is no photograph. */
function readPhoto(text: string): string | undefined {
  const base64 = text.replace(/^data:[^,]*,/, '').replaceAll(' ', '');
  return /^[A-Za-z0-9+/]+={0,2}$/.test(base64) ? base64 : undefined;
}

import {
  CountryCode,
  Nested,
  OneOf,
  OPTIONAL,
  Text,
  textThat,
} from '../platform/http/input/field-types.js';
import { Field, type FieldType } from '../platform/http/input/field.js';
import { parseRegistryDate } from './providers/clients/registry-dates.js';

export const ID_TYPES = [
  'nin',
  'bvn',
  'international_passport',
  'drivers_license',
  'voters_card',
] as const;

const MAX_IMAGE_LENGTH = 15 * 1024 * 1024;
const GENDERS = new Map(Object.entries({ m: 'male', f: 'female', male: 'male', female: 'female' }));

/** Text that is put into one spelling before it is checked. Forms send a blank for none. */
function tidied(
  expected: string,
  tidy: (text: string) => string | undefined,
  accepts: RegExp,
): FieldType {
  const normalize = (value: unknown): unknown =>
    typeof value === 'string' ? (tidy(value.trim()) ?? value.trim()) : value;
  return { ...textThat(expected, (text) => text === '' || accepts.test(text)), normalize };
}

function Identifier(expected: string, accepts: RegExp, example?: string): PropertyDecorator {
  const type = tidied(expected, (text) => text.replaceAll(' ', '').toUpperCase(), accepts);
  return Field(type, { ...OPTIONAL, example });
}

const birthDate: FieldType = {
  ...textThat(
    'a real date in the past, such as 1990-04-17 or, day first, 17/04/1990',
    (text) => text === '' || Date.parse(parseRegistryDate(text) ?? '') < Date.now(),
  ),
  normalize: (value) => (typeof value === 'string' ? (parseRegistryDate(value) ?? value) : value),
};

const gender = tidied('male or female', (text) => GENDERS.get(text.toLowerCase()), /^(fe)?male$/);
const TIN = ['a tax id, such as 12345678-0001', /^[A-Z\d-]{8,20}$/] as const;

export class Address {
  @Text() street!: string;
  @Text({ description: 'The local government area.' }) lga!: string;
  @Text() state!: string;
  @Text(OPTIONAL) city?: string;
  @Text(OPTIONAL) landmark?: string;
}

export class Individual {
  @Text({ ...OPTIONAL, example: 'Amina' }) first_name?: string;
  @Text(OPTIONAL) middle_name?: string;
  @Text({ ...OPTIONAL, example: 'Testcase' }) last_name?: string;
  @Field(birthDate, { ...OPTIONAL, example: '1990-04-17' }) date_of_birth?: string;
  @Field(gender, OPTIONAL) gender?: string;
  @Identifier('a phone number', /^\+?[\d().-]{7,20}$/) phone_number?: string;
  @Identifier('11 digits', /^\d{11}$/, '22222222222') bvn?: string;
  @Identifier('11 digits', /^\d{11}$/) nin?: string;
  @Identifier('16 letters and digits', /^[A-Z\d]{16}$/) vnin?: string;
  @Identifier(...TIN) tin?: string;
  @Identifier('6 to 20 letters and digits', /^[A-Z\d-]{6,20}$/) drivers_license_number?: string;
  @Identifier('6 to 12 letters and digits', /^[A-Z\d]{6,12}$/) passport_number?: string;
  @Identifier('9 to 29 letters and digits', /^[A-Z\d]{9,29}$/) voters_card_number?: string;
  @Identifier('10 digits', /^\d{10}$/) account_number?: string;
  @Identifier('3 to 6 digits', /^\d{3,6}$/) bank_code?: string;
  @OneOf(ID_TYPES, { ...OPTIONAL, description: 'Which identifier `government_id` uses.' })
  id_type?: (typeof ID_TYPES)[number];
  @Nested(Address, OPTIONAL) address?: Address;
  @Text({ ...OPTIONAL, maxLength: MAX_IMAGE_LENGTH }) doc_image?: string;
  @Text({ ...OPTIONAL, maxLength: MAX_IMAGE_LENGTH }) selfie_image?: string;
}

export class Business {
  @Text({ example: 'Example Foods Ltd' }) legal_name!: string;
  @Field(
    textThat('a registration number, such as RC1234567', (text) =>
      /^(?=.*\d)[A-Za-z\d .:/-]{1,30}$/.test(text),
    ),
    {
      example: 'RC1234567',
      description: 'BN, IT, LP or LLP before the number names another kind than a company.',
    },
  )
  registration_number!: string;
  @Text({ ...OPTIONAL, description: 'Of its representative.' }) first_name?: string;
  @Text(OPTIONAL) last_name?: string;
  @Identifier(...TIN) tin?: string;
}

class SubjectRequest {
  @Text({ ...OPTIONAL, description: "Your id for the customer: a payment's `senderId`." })
  external_ref?: string;
  @CountryCode() country_code!: string;
}

export class IndividualSubject extends SubjectRequest {
  @Nested(Individual) individual!: Individual;
}

export class BusinessSubject extends SubjectRequest {
  @Nested(Business) business!: Business;
}

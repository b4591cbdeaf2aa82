import { DateTime } from 'luxon';
import {
  CountryCode,
  OneOf,
  OPTIONAL,
  Text,
  textThat,
} from '../../platform/http/input/field-types.js';
import { Field } from '../../platform/http/input/field.js';
import { PARTY_TYPES, type PartyType } from '../listed-party.js';

const NAME = { maxLength: 500 };

const birthDate = textThat(
  'a real date as YYYY-MM-DD, YYYY-MM or YYYY',
  (text) => /^\d{4}(-\d\d){0,2}$/.test(text) && DateTime.fromISO(text).isValid,
);

export class SearchRequest {
  @Text({ ...NAME, example: 'Nicolas Maduro' }) name!: string;
  @OneOf(PARTY_TYPES, OPTIONAL) type?: PartyType;
  @Field(birthDate, { ...OPTIONAL, example: '1962-11-23' }) dateOfBirth?: string;
  @CountryCode(OPTIONAL) countryCode?: string;
}

export class CompareRequest {
  @Text({ ...NAME, example: 'Muhammadu Sani' }) query!: string;
  @Text({ ...NAME, example: 'SANI, Mohammed' }) candidate!: string;
  @OneOf(PARTY_TYPES, OPTIONAL) type?: PartyType;
}

import { isCurrency } from '../../platform/money/currencies.js';
import { Flag, ListOf, Nested, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import {
  Blankable,
  Choice,
  Code,
  Country,
  Day,
  EmailAddress,
  PostalAddress,
  Words,
} from '../entered/fields.js';

export const ID_KINDS = ['nationalId', 'passport', 'driversLicense', 'votersCard'] as const;

const MASKED = 'Masked in responses. Sending the masked form back changes nothing.';
/** Both parts of an account's key can be 255 characters long, and escaping can triple them. */
const MAX_ACCOUNT_KEY_LENGTH = 1_531;

function ElevenDigits(description: string): PropertyDecorator {
  return Blankable('11 digits', (text) => /^[\d*]{11}$/.test(text), `${description} ${MASKED}`);
}

export class Identification {
  @Choice(ID_KINDS) kind?: (typeof ID_KINDS)[number];
  @Words(255, MASKED) number?: string;
  @Day() issuedOn?: string;
  @Day() expiresOn?: string;
  @Country() country?: string;
}

export class NamedPerson {
  @Words(100) firstName?: string;
  @Words(100) middleName?: string;
  @Words(100) lastName?: string;
  @Choice(['M', 'F', '-'], '`-` is unknown.') gender?: string;
}

export class Director extends NamedPerson {
  @Code('entity_person_role_type', 'In place of the mapped one.') role?: string;
}

export class Person extends NamedPerson {
  @Day() birthDate?: string;
  @ElevenDigits('The national identity number.') nin?: string;
  @Country() nationality?: string;
  @Country() residence?: string;
  @Words(50) phone?: string;
  @Nested(PostalAddress, OPTIONAL) address?: PostalAddress;
  @EmailAddress() email?: string;
  @Words(255) occupation?: string;
  @Words(255) sourceOfWealth?: string;
  @Nested(Identification, OPTIONAL) identification?: Identification;
}

export class Company {
  @Words(255) name?: string;
  @Code('legal_form_type', 'Its legal form.') legalForm?: string;
  @Words(50) registrationNumber?: string;
  @Words(255, 'What it does.') business?: string;
  @Words(50) phone?: string;
  @Nested(PostalAddress, OPTIONAL) address?: PostalAddress;
  @Country() country?: string;
  @Day() incorporatedOn?: string;
  @Words(100) taxNumber?: string;
  @ListOf(Director, { ...OPTIONAL, maxItems: 50 }) directors?: Director[];
}

/** An account, and for one of your customers, who holds it. */
export class PartyDetails {
  @Flag({ ...OPTIONAL, description: 'The account is held with you.' }) isCustomer?: boolean;
  @Choice(['person', 'company']) kind?: string;
  @Words(50) accountNumber?: string;
  @Words(255) accountName?: string;
  @Words(255, 'Remembered for every account with this institution code.') institutionName?: string;
  @Words(50) institutionCode?: string;
  @Flag(OPTIONAL) nonBank?: boolean;
  @Country() country?: string;
  @Words(255) branch?: string;
  @Blankable('an ISO 4217 currency code in capitals, such as NGN', isCurrency) currency?: string;
  @ElevenDigits("The holder's or signatory's BVN, reported as the client number.") bvn?: string;
  @Code('account_type', 'In place of the mapped one.') accountType?: string;
  @Code('account_status_type', 'In place of the mapped one.') accountStatus?: string;
  @Day() openedOn?: string;
  @Words(50, 'Who benefits from the account: its name, unless given.') beneficiary?: string;
  @Nested(Person, { ...OPTIONAL, description: "The holder, or a company's signatory." })
  person?: Person;
  @Nested(Company, OPTIONAL) company?: Company;
}

export class PartyEntry extends PartyDetails {
  @Text({ maxLength: MAX_ACCOUNT_KEY_LENGTH, description: 'As the readiness check names it.' })
  account!: string;
}

/** Only the fields that are given change. They are kept for every later report. */
export class EnrichmentRequest {
  @ListOf(PartyEntry, { maxItems: 200 }) parties!: PartyEntry[];
}

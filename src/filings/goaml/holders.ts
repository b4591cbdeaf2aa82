import {
  type Company,
  type Director,
  ID_KINDS,
  type Identification,
  type NamedPerson,
  type Person,
} from '../parties/party.requests.js';
import { address, email, phones } from './contacts.js';
import type { Writing } from './report-data.js';
import type { Source } from './source.js';
import { group, leaf, type XmlNode } from './xml.js';

const ID_WORDS = {
  nationalId: 'a national identity number',
  passport: 'a passport',
  driversLicense: "a driver's licence",
  votersCard: "a voter's card",
};

/** goAML's `t_person_my_client`. */
export function customerPerson(person: Source<Person>, writing: Writing): XmlNode {
  return group('t_person', [
    person.field('gender', 'gender').code('gender', 'gender_type'),
    ...names(person),
    person.field('birthDate', 'date of birth').day('birthdate', writing.today),
    person.field('nin', 'NIN').ifGiven?.text('id_number', 255),
    person.field('nationality', 'nationality').code('nationality1', 'country_type'),
    person.field('residence', 'country of residence').code('residence', 'country_type'),
    phones(person.field('phone', 'phone number'), 'private', writing),
    group('addresses', [address('address', person.part('address'), 'private', writing)]),
    email(person.field('email', 'email address'), writing),
    person.field('occupation', 'occupation').text('occupation', 255),
    identification(person.part('identification', "ID document's"), writing),
    person.field('sourceOfWealth', 'source of wealth').text('source_of_wealth', 255),
  ]);
}

/** goAML's `t_entity_my_client`. */
export function customerCompany(company: Source<Company>, writing: Writing): XmlNode {
  return group('t_entity', [
    company.field('name', 'name').text('name', 255),
    company.field('legalForm', 'legal form').code('incorporation_legal_form', 'legal_form_type'),
    company.field('registrationNumber', 'registration number').text('incorporation_number', 50),
    company.field('business', 'line of business').text('business', 255),
    phones(company.field('phone', 'phone number'), 'business', writing),
    group('addresses', [address('address', company.part('address'), 'business', writing)]),
    company.field('country', 'country').code('incorporation_country_code', 'country_type'),
    ...directors(company, writing),
    company
      .field('incorporatedOn', 'date of incorporation')
      .day('incorporation_date', writing.today),
    company.field('taxNumber', 'tax number').ifGiven?.text('tax_number', 100),
  ]);
}

export function names(person: Source<NamedPerson>): (XmlNode | undefined)[] {
  return [
    person.field('firstName', 'first name').text('first_name', 100),
    person.field('middleName', 'middle name').ifGiven?.text('middle_name', 100),
    person.field('lastName', 'last name').text('last_name', 100),
  ];
}

function identification(document: Source<Identification>, { codes, today }: Writing): XmlNode {
  const kind = ID_KINDS.find((one) => one === document.data.kind);
  return group('identification', [
    kind
      ? codes.field(kind, `code for ${ID_WORDS[kind]}`).code('type', 'identifier_type')
      : document.field('kind', 'kind').refuse('choose the kind of ID document'),
    document.field('number', 'number').text('number', 255),
    document.field('issuedOn', 'date of issue').day('issue_date', today),
    document.field('expiresOn', 'date of expiry').ifGiven?.day('expiry_date'),
    document.field('country', 'country of issue').code('issue_country', 'country_type'),
  ]);
}

function directors(company: Source<Company>, writing: Writing): (XmlNode | undefined)[] {
  const { directors: all = [] } = company.data;
  if (all.length === 0) return [company.field('directors', 'directors').refuse('add a director')];
  return all.map((one, index) =>
    director(company.nested(one, `directors.${index}`, `director ${index + 1}'s`), writing),
  );
}

function director(person: Source<Director>, { codes }: Writing): XmlNode {
  const role = person.field('role', 'role').or(codes.field('directorRole', 'code for a director'));
  const gender = person.field('gender', 'gender').ifGiven?.code('gender', 'gender_type');
  return group('director_id', [
    gender ?? leaf('gender', '-'),
    ...names(person),
    role.code('role', 'entity_person_role_type'),
  ]);
}

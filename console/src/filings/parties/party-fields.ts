import { ADDRESS_FIELDS, type FieldSpec, under } from '../entry/Fields';

const OPTIONAL = 'Optional';
const FROM_SETTINGS = 'As in the settings';

export const NAME_FIELDS: FieldSpec[] = [
  { path: 'firstName', label: 'First name' },
  { path: 'middleName', label: 'Middle name', hint: OPTIONAL },
  { path: 'lastName', label: 'Last name' },
  {
    path: 'gender',
    label: 'Gender',
    choices: [
      { value: 'F', label: 'Female' },
      { value: 'M', label: 'Male' },
      { value: '-', label: 'Unknown' },
    ],
  },
];

const ANY_ACCOUNT: FieldSpec[] = [
  { path: 'isCustomer', label: 'Held with you', type: 'flag' },
  { path: 'accountName', label: 'Account name' },
  { path: 'accountNumber', label: 'Account number' },
  { path: 'country', label: 'Country of account', type: 'country' },
];

export const COUNTERPARTY_FIELDS: FieldSpec[] = [
  ...ANY_ACCOUNT,
  { path: 'institutionName', label: 'Bank name' },
  { path: 'institutionCode', label: 'Bank code' },
  { path: 'nonBank', label: 'Not a bank', type: 'flag' },
];

export const ACCOUNT_FIELDS: FieldSpec[] = [
  ...ANY_ACCOUNT,
  {
    path: 'kind',
    label: 'Held by',
    choices: [
      { value: 'person', label: 'A person' },
      { value: 'company', label: 'A company' },
    ],
  },
  { path: 'bvn', label: 'BVN', type: 'masked' },
  { path: 'openedOn', label: 'Opened on', type: 'day' },
  { path: 'currency', label: 'Currency' },
  { path: 'beneficiary', label: 'Beneficiary', hint: 'The account name' },
  { path: 'institutionName', label: 'Bank name', hint: FROM_SETTINGS },
  { path: 'institutionCode', label: 'Bank code', hint: FROM_SETTINGS },
  { path: 'branch', label: 'Branch', hint: FROM_SETTINGS },
  { path: 'accountType', label: 'Account type', list: 'account_type', hint: FROM_SETTINGS },
  { path: 'accountStatus', label: 'Status', list: 'account_status_type', hint: FROM_SETTINGS },
];

export const PERSON_FIELDS = under('person', [
  ...NAME_FIELDS,
  { path: 'birthDate', label: 'Date of birth', type: 'day' },
  { path: 'nin', label: 'NIN', type: 'masked', hint: OPTIONAL },
  { path: 'nationality', label: 'Nationality', type: 'country' },
  { path: 'residence', label: 'Country of residence', type: 'country' },
  { path: 'phone', label: 'Phone' },
  { path: 'email', label: 'Email', hint: OPTIONAL },
  { path: 'occupation', label: 'Occupation' },
  { path: 'sourceOfWealth', label: 'Source of wealth' },
  ...ADDRESS_FIELDS,
]);

export const DOCUMENT_FIELDS = under('person.identification', [
  {
    path: 'kind',
    label: 'Kind of document',
    choices: [
      { value: 'nationalId', label: 'National ID' },
      { value: 'passport', label: 'Passport' },
      { value: 'driversLicense', label: 'Driver’s licence' },
      { value: 'votersCard', label: 'Voter’s card' },
    ],
  },
  { path: 'number', label: 'Document number', type: 'masked' },
  { path: 'country', label: 'Country of issue', type: 'country' },
  { path: 'issuedOn', label: 'Issued on', type: 'day' },
  { path: 'expiresOn', label: 'Expires on, if ever', type: 'day' },
]);

export const COMPANY_FIELDS = under('company', [
  { path: 'name', label: 'Company name' },
  { path: 'legalForm', label: 'Legal form code', list: 'legal_form_type' },
  { path: 'registrationNumber', label: 'Registration number' },
  { path: 'incorporatedOn', label: 'Incorporated on', type: 'day' },
  { path: 'country', label: 'Country of incorporation', type: 'country' },
  { path: 'business', label: 'Line of business' },
  { path: 'phone', label: 'Phone' },
  { path: 'taxNumber', label: 'Tax number', hint: OPTIONAL },
  ...ADDRESS_FIELDS,
]);

export const DIRECTOR_FIELDS: FieldSpec[] = [
  ...NAME_FIELDS,
  { path: 'role', label: 'Role code', list: 'entity_person_role_type', hint: FROM_SETTINGS },
];

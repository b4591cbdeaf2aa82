import type { Setup } from '../setup';
import { ADDRESS_FIELDS, type FieldSpec, under } from '../entry/Fields';

export const ENTITY_FIELDS = under('entity', [
  { path: 'rentityId', label: 'ID from your regulator', type: 'number' },
  { path: 'name', label: 'Name' },
  { path: 'institutionCode', label: 'Institution code' },
  { path: 'branch', label: 'Branch', hint: 'Such as Head office' },
  { path: 'nonBank', label: 'Not a bank', type: 'flag' },
  ...ADDRESS_FIELDS,
]);

export const OFFICER_FIELDS = under('entity.reportingPerson', [
  { path: 'firstName', label: 'First name' },
  { path: 'lastName', label: 'Last name' },
  { path: 'phone', label: 'Phone', hint: 'Optional' },
  { path: 'email', label: 'Email', hint: 'Optional' },
]);

function code(name: keyof Setup['codes'], label: string, list: string, hint?: string): FieldSpec {
  return { path: `codes.${name}`, label, list, hint };
}

const AS_USUAL = 'As any payment';

export const CODE_GROUPS: Record<string, FieldSpec[]> = {
  Reports: [
    code('strReport', 'Suspicious transaction report', 'report_type'),
    code('ctrReport', 'Currency transaction report', 'report_type'),
    code('ftrReport', 'Foreign transfer report', 'report_type'),
    code('thresholdIndicator', 'Indicator of a threshold report', 'report_indicator_type'),
  ],
  'How a payment is made': [
    code('mode', 'Any payment', 'conduction_type'),
    code('atmMode', 'At an ATM', 'conduction_type', AS_USUAL),
    code('cardMode', 'By card or at a POS', 'conduction_type', AS_USUAL),
    code('mobileMode', 'By app, USSD or mobile money', 'conduction_type', AS_USUAL),
  ],
  'Funds and accounts': [
    code('funds', 'Funds in an account', 'funds_type'),
    code('cashFunds', 'Cash', 'funds_type'),
    code('accountType', 'A customer’s usual account', 'account_type'),
    code('accountStatus', 'An active account', 'account_status_type'),
  ],
  'Roles and contacts': [
    code('signatoryRole', 'An account’s signatory', 'account_person_role_type'),
    code('directorRole', 'A company’s director', 'entity_person_role_type'),
    code('privateContact', 'A private contact', 'contact_type'),
    code('businessContact', 'A business contact', 'contact_type'),
    code('phoneKind', 'A phone number', 'communication_type'),
  ],
  'ID documents': [
    code('nationalId', 'National ID', 'identifier_type'),
    code('passport', 'Passport', 'identifier_type'),
    code('driversLicense', 'Driver’s licence', 'identifier_type'),
    code('votersCard', 'Voter’s card', 'identifier_type'),
  ],
};

export const HOUR_FIELDS = under('deadlineHours', [
  { path: 'STR', label: 'STR, from the suspicion', type: 'number' },
  { path: 'CTR', label: 'CTR, from the payment', type: 'number' },
  { path: 'FTR', label: 'FTR, from the payment', type: 'number' },
  { path: 'correction', label: 'Correction, from the rejection', type: 'number' },
  { path: 'warning', label: 'Warning, before a deadline', type: 'number' },
]);

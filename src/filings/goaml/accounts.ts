import { clip } from '../../platform/text/clip.js';
import type { PartyDetails } from '../parties/party.requests.js';
import { customerCompany, customerPerson } from './holders.js';
import type { Writing } from './report-data.js';
import type { Source } from './source.js';
import { group, leaf, type XmlNode } from './xml.js';

type Party = Source<PartyDetails>;

/** goAML's `t_account`: all that is asked about another institution's customer. */
export function otherAccount(name: string, party: Party): XmlNode {
  return group(name, [
    party.field('institutionName', 'name of their bank').text('institution_name', 255),
    party.field('institutionCode', 'code of their bank').text('institution_code', 50),
    leaf('non_bank_institution', String(party.data.nonBank ?? false)),
    party.field('accountNumber', 'account number').text('account', 50),
    party.field('accountName', 'account name').text('account_name', 255),
  ]);
}

/** goAML's `t_account_my_client`. */
export function customerAccount(name: string, party: Party, writing: Writing): XmlNode {
  const { codes, entity, today } = writing;
  const isCompany = party.data.kind === 'company';
  const type = codes.field('accountType', "code for a customer's account type");
  const status = codes.field('accountStatus', 'code for an active account');
  return group(name, [
    ...ownInstitution(party, writing),
    party.field('branch', 'branch').or(entity.field('branch', 'branch')).text('branch', 255),
    party.field('accountNumber', 'account number').text('account', 50),
    party.field('currency', "account's currency").code('currency_code', 'currency_type'),
    party.field('accountName', 'account name').text('account_name', 255),
    party.field('bvn', 'BVN').matching('client_number', /^\d{11}$/, '11 digits'),
    party
      .field('accountType', 'account type')
      .or(type)
      .code('personal_account_type', 'account_type'),
    isCompany && customerCompany(party.part('company', "company's"), writing),
    signatory(party, isCompany, writing),
    party.field('openedOn', 'day that the account was opened').day('opened', today),
    party.field('accountStatus', 'status').or(status).code('status_code', 'account_status_type'),
    party.field('beneficiary', 'beneficiary').ifGiven?.text('beneficiary', 50) ??
      leaf('beneficiary', clip(party.data.accountName ?? '', 50)),
  ]);
}

function ownInstitution(party: Party, { entity }: Writing): (XmlNode | undefined)[] {
  const name = party.field('institutionName', 'name of their bank');
  const code = party.field('institutionCode', 'code of their bank');
  return [
    name.or(entity.field('name', 'name')).text('institution_name', 255),
    code.or(entity.field('institutionCode', 'institution code')).text('institution_code', 50),
    leaf('non_bank_institution', String(party.data.nonBank ?? entity.data.nonBank ?? false)),
  ];
}

function signatory(party: Party, isCompany: boolean, writing: Writing): XmlNode {
  const role = writing.codes.field('signatoryRole', "code for an account's signatory");
  return group('signatory', [
    leaf('is_primary', '1'),
    customerPerson(party.part('person', isCompany ? "signatory's" : ''), writing),
    role.code('role', 'account_person_role_type'),
  ]);
}

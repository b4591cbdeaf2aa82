import type { Affiliate, CompanyQuery, CompanyRecord } from '../../provider.js';
import type { Fields } from '../fields.js';
import { readAffiliate } from './affiliate.js';
import { chooseRegistered } from './registration.js';
import { isActiveStatus } from './standing.js';

export function readCompany(records: Fields[], query: CompanyQuery): CompanyRecord | undefined {
  const record = chooseRegistered(records, query);
  const name = record?.text('company_name', 'name_of_company');
  if (!record || !name) return undefined;

  const affiliates = record.list('affiliates', 'directors').map(readAffiliate);
  // Leaving a holder out would make every other holding look larger than it is.
  if (query.lookup === 'shareholders' && affiliates.some(isNamelessHolder)) return undefined;

  const status = record.text('company_status', 'status');
  return {
    name,
    status,
    isActive: isActiveStatus(status),
    registeredOn: record.date('date_of_registration', 'registration_date'),
    address: record.text('company_address', 'address'),
    affiliates: affiliates.filter((affiliate) => affiliate.name !== ''),
  };
}

function isNamelessHolder({ name, isActive, shares }: Affiliate): boolean {
  return name === '' && isActive && Number(shares) > 0;
}

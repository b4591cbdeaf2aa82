import type { AddressQuery, PersonQuery, Registration } from '../../provider.js';
import type { Inputs } from '../provider-http.js';

export const PREMBLY_PATHS = {
  bvn: '/verification/bvn',
  nin: '/verification/vnin',
  vnin: '/verification/vnin',
  phone: '/verification/phone_number/advance',
  bank_account: '/verification/bank_account/basic',
  drivers_license: '/verification/drivers_license/advance',
  international_passport: '/verification/national_passport',
  voters_card: '/verification/voters_card',
  tin: '/verification/tin',
  address: '/verification/address',
  address_status: '/verification/address/status',
  company: '/verification/cac',
  directors: '/verification/cac/advance',
  shareholders: '/verification/cac/advance',
} as const;

/** Partnerships have no documented `company_type`. */
export const PREMBLY_KINDS: readonly Registration['kind'][] = ['RC', 'BN', 'IT'];

export function personInputs(query: PersonQuery, path: string): Inputs {
  const { number, firstName, lastName } = query;
  const inputs: Record<PersonQuery['lookup'], Inputs> = {
    bvn: { number },
    // On the path that the two share, `number` means a virtual NIN.
    nin: path.includes('vnin') ? { number_nin: number } : { number },
    vnin: { number },
    phone: { number },
    bank_account: { number, bank_code: query.bankCode },
    drivers_license: { number, dob: query.dateOfBirth, first_name: firstName, last_name: lastName },
    international_passport: { number, last_name: lastName },
    voters_card: { number, last_name: lastName, state: query.state },
  };
  return inputs[query.lookup];
}

export function visitInputs(query: AddressQuery): Inputs {
  const parts = [query.street, query.city, query.lga, query.state];
  return {
    verification_type: 'person',
    first_name: query.firstName,
    last_name: query.lastName,
    phone: query.phone,
    address: parts.filter(Boolean).join(', '),
    street: query.street,
    landmark: query.landmark,
    city: query.city,
    lga: query.lga,
    state: query.state,
  };
}

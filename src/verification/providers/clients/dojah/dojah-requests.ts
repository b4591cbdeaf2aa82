import type { AddressQuery, PersonQuery, Registration } from '../../provider.js';
import type { Inputs } from '../provider-http.js';

export const DOJAH_PATHS = {
  bvn: '/api/v1/kyc/bvn/full',
  nin: '/api/v1/kyc/nin',
  vnin: '/api/v1/kyc/vnin',
  phone: '/api/v1/kyc/phone_number/basic',
  bank_account: '/api/v1/general/account',
  drivers_license: '/api/v1/kyc/dl',
  international_passport: '/api/v1/kyc/passport',
  voters_card: '/api/v1/kyc/vin',
  tin: '/api/v1/kyc/tin',
  address: '/api/v1/kyc/address',
  address_status: '/api/v1/kyc/address',
  company: '/api/v1/kyc/cac/basic',
  directors: '/api/v1/kyc/cac/advance',
} as const;

const COMPANY_TYPES: Record<Registration['kind'], string> = {
  RC: 'COMPANY',
  BN: 'BUSINESS_NAME',
  IT: 'INCORPORATED_TRUSTEES',
  LP: 'LIMITED_PARTNERSHIP',
  LLP: 'LIMITED_LIABILITY_PARTNERSHIP',
};

export function personInputs({ lookup, number, bankCode, lastName }: PersonQuery): Inputs {
  const inputs: Record<PersonQuery['lookup'], Inputs> = {
    bvn: { bvn: number },
    nin: { nin: number },
    vnin: { vnin: number },
    phone: { phone_number: number },
    bank_account: { account_number: number, bank_code: bankCode },
    drivers_license: { license_number: number },
    international_passport: { passport_number: number, surname: lastName },
    voters_card: { vin: number },
  };
  return inputs[lookup];
}

export function companyInputs({ kind, number }: Registration): Inputs {
  return { rc_number: number, company_type: COMPANY_TYPES[kind] };
}

export function visitInputs(query: AddressQuery): Inputs {
  return {
    first_name: query.firstName,
    last_name: query.lastName,
    mobile: query.phone,
    street: query.street,
    lga: query.lga,
    state: query.state,
    landmark: query.landmark,
  };
}

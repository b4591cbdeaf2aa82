// The sandbox's whole world. docs/identity.md lists it, so change the two together.
import type {
  Affiliate,
  CompanyRecord,
  PersonQuery,
  PersonRecord,
  TaxpayerRecord,
} from '../provider.js';

const AMINA: PersonRecord = {
  firstName: 'Amina',
  lastName: 'Testcase',
  dateOfBirth: '1990-04-17',
  gender: 'female',
  phones: ['08000000001'],
};
const CHIDI: PersonRecord = {
  firstName: 'Chidi',
  middleName: 'Emeka',
  lastName: 'Specimen',
  dateOfBirth: '1985-11-02',
  gender: 'male',
  phones: ['08000000002'],
};

export const PEOPLE: Record<PersonQuery['lookup'], Record<string, PersonRecord>> = {
  bvn: {
    '22222222222': AMINA,
    '22222222223': CHIDI,
    '22222222224': { ...AMINA, watchlisted: true },
  },
  nin: { '70123456789': AMINA, '70123456780': CHIDI },
  vnin: { AB012345678910YZ: AMINA },
  phone: { '08000000001': AMINA, '08000000002': CHIDI },
  bank_account: { '0000014579': { fullName: 'TESTCASE AMINA', phones: [] } },
  drivers_license: { ABC12345AA12: { ...AMINA, expiresOn: '2099-04-17' } },
  international_passport: {
    A00123456: { ...AMINA, expiresOn: '2099-08-20' },
    A00123457: { ...AMINA, expiresOn: '2020-08-20' },
  },
  voters_card: {
    '90F0000000000000001': { fullName: 'TESTCASE AMINA', gender: 'female', phones: [] },
  },
};

export const TAXPAYERS: Record<string, TaxpayerRecord> = {
  '00000001-0001': { name: 'Example Foods Ltd', taxOffice: 'Ikeja' },
  '00000002-0001': { name: 'Amina Testcase', taxOffice: 'Kano' },
};

function director(name: string): Affiliate {
  return { name, role: 'director', isActive: true, isCorporate: false };
}

function holder(name: string, shares: number, number?: string): Affiliate {
  const registration = number ? { kind: 'RC' as const, number } : undefined;
  return {
    name,
    role: 'shareholder',
    isActive: true,
    isCorporate: Boolean(number),
    registration,
    shares: String(shares),
  };
}

function company(name: string, affiliates: Affiliate[], status = 'Active'): CompanyRecord {
  return { name, status, isActive: status === 'Active', registeredOn: '2018-06-01', affiliates };
}

export const COMPANIES: Record<string, CompanyRecord> = {
  RC1234567: company('Example Foods Ltd', [
    director('Amina Testcase'),
    holder('Amina Testcase', 600),
    holder('Example Holdings Ltd', 370, '7654321'),
    holder('Bayo Sample', 30),
  ]),
  RC7654321: company('Example Holdings Ltd', [
    director('Chidi Specimen'),
    holder('Chidi Specimen', 100),
  ]),
  RC1000001: company('Example Dormant Ltd', [director('Amina Testcase')], 'Inactive'),
  RC1000002: company('Example Circle Ltd', [
    director('Amina Testcase'),
    holder('Amina Testcase', 50),
    holder('Example Ring Ltd', 50, '1000003'),
  ]),
  RC1000003: company('Example Ring Ltd', [holder('Example Circle Ltd', 100, '1000002')]),
};

// What a source of registry data must do. No record holds an identifier of the person in it.

export const PERSON_LOOKUPS = [
  'bvn',
  'nin',
  'vnin',
  'phone',
  'bank_account',
  'drivers_license',
  'international_passport',
  'voters_card',
] as const;

export const COMPANY_LOOKUPS = ['company', 'directors', 'shareholders'] as const;

export const LOOKUPS = [...PERSON_LOOKUPS, 'tin', 'address', ...COMPANY_LOOKUPS] as const;

export type Lookup = (typeof LOOKUPS)[number];

export const OUTAGES = [
  'down',
  'timeout',
  'rate_limited',
  /** The key is wrong, or may not use this service. */
  'credentials',
  /** The organization's balance with the provider is too low. */
  'balance',
  /** The provider would not take the request as it was, or does not know the path. */
  'refused',
  /** The answer has no shape that is documented. */
  'unreadable',
  'unsupported',
] as const;

export type Outage = (typeof OUTAGES)[number];

/** `not_found` is the registry's word that there is no such record. Any doubt is `unavailable`. */
export type Answer<Found> =
  | { outcome: 'found'; record: Found }
  | { outcome: 'not_found' }
  /** The registry has barred the identifier. */
  | { outcome: 'blocked' }
  | { outcome: 'unavailable'; outage: Outage };

export interface PersonQuery {
  lookup: (typeof PERSON_LOOKUPS)[number];
  /** The identifier. A phone number is in national form, as `08030000000`. */
  number: string;
  firstName?: string;
  lastName?: string;
  /** `YYYY-MM-DD`, as are all dates here. */
  dateOfBirth?: string;
  bankCode?: string;
  state?: string;
}

export interface PersonRecord {
  firstName?: string;
  middleName?: string;
  lastName?: string;
  /** Where the registry gives the name in one piece, in whatever order. */
  fullName?: string;
  dateOfBirth?: string;
  gender?: 'male' | 'female';
  phones: string[];
  expiresOn?: string;
  watchlisted?: boolean;
  /** Base64. */
  photo?: string;
}

export interface TaxpayerRecord {
  name: string;
  registrationNumber?: string;
  taxOffice?: string;
}

/** Company, business name, incorporated trustees, and the two partnerships. */
export const COMPANY_KINDS = ['RC', 'BN', 'IT', 'LP', 'LLP'] as const;

/** A number is unique only within its kind. */
export interface Registration {
  kind: (typeof COMPANY_KINDS)[number];
  /** Without the kind before it. */
  number: string;
}

export interface CompanyQuery extends Registration {
  /** `company` may leave `affiliates` empty, and `directors` may leave their shares out. */
  lookup: (typeof COMPANY_LOOKUPS)[number];
}

/** One role of one party. The same party may have several. */
export interface Affiliate {
  name: string;
  /** A proprietor, partner or trustee runs the business too, and so is a `director`. */
  role: 'director' | 'shareholder' | 'other';
  isActive: boolean;
  isCorporate: boolean;
  /** Of a corporate holder, where it is given. */
  registration?: Registration;
  dateOfBirth?: string;
  /** Decimal text. */
  shares?: string;
}

export interface CompanyRecord {
  name: string;
  /** In the registry's own words. */
  status?: string;
  /** Undefined when the registry does not say. */
  isActive?: boolean;
  registeredOn?: string;
  address?: string;
  affiliates: Affiliate[];
}

export interface AddressQuery {
  firstName: string;
  lastName: string;
  phone: string;
  street: string;
  lga: string;
  state: string;
  city?: string;
  landmark?: string;
}

export interface AddressReport {
  /** By which the report is asked for again. */
  reference: string;
  /** `inconclusive` is a finished visit whose report does not plainly say either. */
  status: 'pending' | 'confirmed' | 'not_confirmed' | 'inconclusive';
}

/** Methods never reject, and each makes one request: trying again is the caller's choice. */
export interface IdentityProvider {
  person(query: PersonQuery, signal: AbortSignal): Promise<Answer<PersonRecord>>;
  taxpayer(tin: string, signal: AbortSignal): Promise<Answer<TaxpayerRecord>>;
  company(query: CompanyQuery, signal: AbortSignal): Promise<Answer<CompanyRecord>>;
  requestVisit(query: AddressQuery, signal: AbortSignal): Promise<Answer<AddressReport>>;
  readVisit(reference: string, signal: AbortSignal): Promise<Answer<AddressReport>>;
}

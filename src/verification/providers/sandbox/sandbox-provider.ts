import { registrationKey } from '../../matching/registration.js';
import type { AddressReport, Answer, IdentityProvider } from '../provider.js';
import { COMPANIES, PEOPLE, TAXPAYERS } from './test-identities.js';

const OUTAGE = /^[A-Z]*0?9{7,}$/;
const BLOCKED = /^1{11}$/;
const UNKNOWN_STREET = /nowhere/i;

function find<Found>(table: Record<string, Found>, number: string): Promise<Answer<Found>> {
  if (OUTAGE.test(number)) return Promise.resolve({ outcome: 'unavailable', outage: 'down' });
  if (BLOCKED.test(number)) return Promise.resolve({ outcome: 'blocked' });
  const record = Object.hasOwn(table, number) ? table[number] : undefined;
  return Promise.resolve(record ? { outcome: 'found', record } : { outcome: 'not_found' });
}

function report(
  reference: string,
  status: AddressReport['status'],
): Promise<Answer<AddressReport>> {
  return Promise.resolve({ outcome: 'found', record: { reference, status } });
}

/** Simulated registries, for sandbox keys alone. A visit's reference holds how it will end. */
export const SANDBOX: IdentityProvider = {
  person: ({ lookup, number }) => find(PEOPLE[lookup], number),
  taxpayer: (tin) => find(TAXPAYERS, tin),
  company: (query) => find(COMPANIES, registrationKey(query)),
  requestVisit: ({ street }) =>
    report(UNKNOWN_STREET.test(street) ? 'absent' : 'present', 'pending'),
  readVisit: (reference) =>
    report(reference, reference === 'present' ? 'confirmed' : 'not_confirmed'),
};

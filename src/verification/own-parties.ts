import type { ScreenedParty } from '../screening/hit.js';
import type { Submitted } from './checks/check.js';

export function personName({ individual, business }: Submitted): string {
  const { first_name, last_name } = individual ?? business ?? {};
  return [first_name, individual?.middle_name, last_name]
    .map((part) => part?.trim())
    .filter(Boolean)
    .join(' ');
}

/** The person, or the business and its representative. Where someone banks is no nationality. */
export function ownParties(submitted: Submitted): ScreenedParty[] {
  const { individual, business } = submitted;
  const parties: ScreenedParty[] = [
    { name: business?.legal_name ?? '', type: 'company' },
    {
      name: personName(submitted),
      type: 'person',
      dateOfBirth: individual?.date_of_birth || undefined,
    },
  ];
  return parties.filter(({ name }) => name);
}

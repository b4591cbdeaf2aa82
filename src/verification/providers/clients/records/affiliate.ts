import type { Affiliate } from '../../provider.js';
import type { Fields } from '../fields.js';
import { readRegistration } from './registration.js';
import { isActiveStatus } from './standing.js';

/** The name is empty if the entry has none. */
export function readAffiliate(entry: Fields): Affiliate {
  const personalName = readPersonalName(entry);
  const corporateName = entry.text('corporation_name');
  const isCorporate = entry.flag('is_corporate') ?? (!personalName && corporateName !== undefined);
  const { kind = 'RC', number } = readRegistration(entry);
  const shares = readShares(entry);

  return {
    name: isCorporate ? (corporateName ?? personalName) : personalName,
    role: readRole(entry, shares),
    // In doubt the party stays in, and so is screened.
    isActive: isActiveStatus(entry.text('status')) ?? true,
    isCorporate,
    registration: isCorporate && number ? { kind, number } : undefined,
    dateOfBirth: entry.date('date_of_birth'),
    shares,
  };
}

function readPersonalName(entry: Fields): string {
  const parts = [
    entry.text('first_name'),
    entry.text('other_name', 'middle_name'),
    entry.text('surname', 'last_name'),
  ];
  return parts.filter((part) => part !== undefined).join(' ');
}

function readShares(entry: Fields): string | undefined {
  const shares = entry.text('num_shares_alloted')?.replaceAll(',', '');
  return shares && /^\d+(\.\d+)?$/.test(shares) ? shares : undefined;
}

function readRole(entry: Fields, shares: string | undefined): Affiliate['role'] {
  const role =
    entry.one('affiliate_type_fk')?.text('name') ??
    entry.text('affiliate_type_fk', 'affiliate_type');
  if (!role) return Number(shares) > 0 ? 'shareholder' : 'other';
  if (/share.?holder/i.test(role)) return 'shareholder';
  return /director|proprietor|partner|trustee/i.test(role) ? 'director' : 'other';
}

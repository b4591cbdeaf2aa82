import type { Schemas } from '../api/client';
import { choicesOf } from '../shared/words';

export type Membership = Schemas['MembershipResponse'];
export type Role = Membership['role'];

export const ROLE_PURPOSES: Record<Role, string> = {
  ADMIN: 'Does everything, and manages members, keys and settings.',
  RISK_LEAD: 'Sets rules, thresholds and the case policy.',
  ANALYST: 'Investigates, and changes no configuration.',
  VIEWER: 'Reads, and changes nothing.',
};

export const ROLE_CHOICES = choicesOf(Object.keys(ROLE_PURPOSES));

import type { PartyType } from '../../../../listed-party.js';

/** The FollowTheMoney schemata that can be listed. A legal entity is a person or a company. */
export const PARTY_SCHEMATA = new Map<string, PartyType | undefined>([
  ['Person', 'person'],
  ['Company', 'company'],
  ['Organization', 'company'],
  ['PublicBody', 'company'],
  ['Vessel', 'vessel'],
  ['Airplane', 'aircraft'],
  ['LegalEntity', undefined],
  ['CryptoWallet', undefined],
]);

export const WALLET_SCHEMA = 'CryptoWallet';

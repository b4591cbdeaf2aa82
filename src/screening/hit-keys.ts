import { sha256 } from '../platform/crypto/tokens.js';
import type { Hit, ScreenedParty } from './hit.js';
import { nameKey } from './name-key.js';

/** Tells whether a customer has had a hit before: the same edition of an entry, on the same party. */
export function repeatKey(party: ScreenedParty, edition: string): string {
  return sha256(JSON.stringify([party.counterparty ?? null, edition]));
}

/**
 * A clearance covers one name, of one customer or one of its counterparties, against one edition
 * of an entry. When any of those differs, so does its key, and the hit is heard again.
 */
export function nameHitKeys(
  customerId: string,
  party: ScreenedParty,
  edition: string,
): Pick<Hit, 'repeatKey' | 'dispositionKey'> {
  const key = repeatKey(party, edition);
  return {
    repeatKey: key,
    dispositionKey: sha256(JSON.stringify([customerId, nameKey(party.name), key])),
  };
}

import { sha256 } from '../../platform/crypto/tokens.js';
import type { ScreenedParty } from '../hit.js';
import { nameKey } from '../name-key.js';

/**
 * A clearance covers one name, of one customer or one of its counterparties, against one edition
 * of an entry. When any of those differs, so does the key, and the hit is heard again.
 */
export function dispositionKey(customerId: string, party: ScreenedParty, edition: string): string {
  const whom = [customerId, party.counterparty ?? null, nameKey(party.name)];
  return sha256(JSON.stringify([...whom, edition]));
}

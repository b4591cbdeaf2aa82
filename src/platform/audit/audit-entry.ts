import type { FieldCipher } from '../crypto/field-cipher.js';
import type { AuditEntry } from '../database/generated/client.js';
import type { Actor } from '../http/access.js';
import type { Origin } from '../http/origin.js';

/** Something other than a member that makes a change. */
export interface Agent {
  organizationId: string;
  agent: 'operator' | 'api key' | 'system';
  origin?: Origin;
}

export type Author = Actor | Agent;

export interface Change {
  /** `thing.verb_in_the_past`. */
  action: string;
  target: [type: string, id: string];
  /** Members can read these: no secrets. */
  before?: object;
  after?: object;
}

/** The hash before an organization's first entry. */
export const CHAIN_START = '';

/** Keyed, so that someone with the database alone cannot write a new chain. Its format is fixed. */
export function hashEntry(
  cipher: FieldCipher,
  previousHash: string,
  entry: Omit<AuditEntry, 'hash'>,
): string {
  const content = [
    ...[previousHash, entry.sequence, entry.id, entry.createdAt.toISOString(), entry.action],
    ...[entry.actorId, entry.actorName, entry.ipAddress, entry.requestId],
    ...[entry.targetType, entry.targetId, entry.before, entry.after],
  ];
  const context = { ownerId: entry.organizationId, purpose: 'audit chain' };
  return cipher.blindIndex(JSON.stringify(content), context);
}

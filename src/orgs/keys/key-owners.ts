// Asking the database about every payment's key would add a round trip to each decision. An answer is
// therefore used for a moment, and whoever changes a key waits that long before saying it is done.
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Batcher } from '../../platform/batching/batcher.js';
import { Database } from '../../platform/database/database.js';
import type { Tenant } from '../../platform/http/access.js';
import { type AddressRange, parseAddressRange } from '../../platform/network/address-range.js';

const TRUSTED_MS = 250;
/** A timer may end a little early. */
const MARGIN_MS = 10;
const MAX_REMEMBERED = 10_000;
const LOOKUP_LIMITS = { maxBatchSize: 1_000, maxWaiting: 20_000 };

const FIND_OWNERS = `
  SELECT key_hash, id, allowed_ips
  FROM ingestion_keys JOIN organizations ON id = organization_id
  WHERE key_hash = ANY($1::text[])`;

interface OwnerRow {
  key_hash: string;
  id: string;
  allowed_ips: string[];
}

export interface KeyOwner extends Tenant {
  /** Undefined when any address may use the key. */
  allowedRanges: AddressRange[] | undefined;
}

/** Await it after committing a change to a key or its addresses. No instance then knows the old. */
export function untilKeyChangeHolds(): Promise<void> {
  return sleep(TRUSTED_MS + MARGIN_MS);
}

/** Finds whose an ingestion key is. */
@Injectable()
export class KeyOwners {
  private readonly recent = new LRUCache<string, { owner: KeyOwner; askedAtMs: number }>({
    max: MAX_REMEMBERED,
  });
  private readonly lookups = new Batcher<string, KeyOwner | undefined>(
    (hashes) => this.read(hashes),
    LOOKUP_LIMITS,
  );

  constructor(private readonly database: Database) {}

  async find(keyHash: string): Promise<KeyOwner | undefined> {
    const known = this.recent.get(keyHash);
    if (known && performance.now() - known.askedAtMs < TRUSTED_MS) return known.owner;
    return this.lookups.submit(keyHash);
  }

  private async read(hashes: string[]): Promise<(KeyOwner | undefined)[]> {
    // Taken before the query, so that a slow answer is trusted for no longer than a quick one.
    const askedAtMs = performance.now();
    const { rows } = await this.database.preparedQuery<OwnerRow>(FIND_OWNERS, [
      [...new Set(hashes)],
    ]);
    const owners = new Map(rows.map((row) => [row.key_hash, toOwner(row)]));
    for (const [hash, owner] of owners) this.recent.set(hash, { owner, askedAtMs });
    return hashes.map((hash) => owners.get(hash));
  }
}

function toOwner({ id, allowed_ips: allowedIps }: OwnerRow): KeyOwner {
  const ranges = allowedIps.map(parseAddressRange).filter((range) => range !== undefined);
  return { organizationId: id, allowedRanges: allowedIps.length === 0 ? undefined : ranges };
}

import { Injectable } from '@nestjs/common';
import { Batcher } from '../platform/batching/batcher.js';
import { randomToken, sha256 } from '../platform/crypto/tokens.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Tenant } from '../platform/http/access.js';

const KEY_PREFIX = 'mgd_ingest_';
const LOOKUP_LIMITS = { maxBatchSize: 1_000, maxWaiting: 20_000 };

@Injectable()
export class IngestionKeysService {
  // Sharing queries makes it cheap to ask the database every time, and so no cache can keep a
  // deleted key alive.
  private readonly lookups = new Batcher<string, Tenant | undefined>(
    (hashes) => this.findOwners(hashes),
    LOOKUP_LIMITS,
  );

  constructor(private readonly database: Database) {}

  /** Gives the key itself, which is not stored and cannot be shown again. */
  async create(tx: PrismaTransaction, organizationId: string): Promise<string> {
    const key = randomToken(KEY_PREFIX);
    await tx.ingestionKey.create({ data: { organizationId, keyHash: sha256(key) } });
    return key;
  }

  findOwner(key: string): Promise<Tenant | undefined> {
    return this.lookups.submit(sha256(key));
  }

  private async findOwners(hashes: string[]): Promise<(Tenant | undefined)[]> {
    const { rows } = await this.database.sql.query<Tenant & { keyHash: string }>(
      `SELECT key_hash AS "keyHash", organization_id AS "organizationId"
       FROM ingestion_keys WHERE key_hash = ANY($1::text[])`,
      [[...new Set(hashes)]],
    );
    const owners = new Map(rows.map(({ keyHash, ...owner }) => [keyHash, owner]));
    return hashes.map((hash) => owners.get(hash));
  }
}

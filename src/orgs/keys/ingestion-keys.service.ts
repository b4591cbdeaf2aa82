import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Batcher } from '../../platform/batching/batcher.js';
import { randomToken, sha256 } from '../../platform/crypto/tokens.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor, Tenant } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import {
  type AddressRange,
  isInRanges,
  parseAddressRange,
} from '../../platform/network/address-range.js';
import { lockOrganization } from '../organization-lock.js';

const KEY_PREFIX = 'mgd_ingest_';
const LOOKUP_LIMITS = { maxBatchSize: 1_000, maxWaiting: 20_000 };

interface KeyOwner extends Tenant {
  /** Undefined when any address may use the key. */
  allowedRanges: AddressRange[] | undefined;
}

@Injectable()
export class IngestionKeysService {
  // Sharing queries makes it cheap to ask the database every time, and so no cache can keep a
  // deleted key alive.
  private readonly lookups = new Batcher<string, KeyOwner | undefined>(
    (hashes) => this.findOwners(hashes),
    LOOKUP_LIMITS,
  );

  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  /** Gives the key itself, which is not stored and cannot be shown again. */
  async create(tx: PrismaTransaction, organizationId: string): Promise<string> {
    const key = randomToken(KEY_PREFIX);
    await tx.ingestionKey.create({ data: { organizationId, keyHash: sha256(key) } });
    return key;
  }

  generate(actor: Actor): Promise<string> {
    return this.change(actor, 'api_key.generated', async (tx, where) => {
      if (await tx.ingestionKey.findUnique({ where })) {
        throw ApiError.conflict('api_key_exists', 'There is a key already. Rotate it instead.');
      }
      return this.create(tx, actor.organizationId);
    });
  }

  rotate(actor: Actor): Promise<string> {
    return this.change(actor, 'api_key.rotated', async (tx, where) => {
      await tx.ingestionKey.deleteMany({ where });
      return this.create(tx, actor.organizationId);
    });
  }

  async remove(actor: Actor): Promise<void> {
    await this.change(actor, 'api_key.deleted', (tx, where) =>
      tx.ingestionKey.deleteMany({ where }),
    );
  }

  /** `address` is read only if the organization has an allowlist. */
  async findOwner(key: string, address: () => string | undefined): Promise<Tenant | undefined> {
    const owner = await this.lookups.submit(sha256(key));
    if (owner?.allowedRanges && !isInRanges(address(), owner.allowedRanges)) {
      const detail = "This address may not use the key. Add it to the organization's allowed IPs.";
      throw ApiError.forbidden('ip_not_allowed', detail);
    }
    return owner && { organizationId: owner.organizationId };
  }

  private change<T>(
    actor: Actor,
    action: string,
    work: (tx: PrismaTransaction, where: Tenant) => Promise<T>,
  ): Promise<T> {
    const where = { organizationId: actor.organizationId };
    return this.database.transaction(async (tx) => {
      const describe = async (): Promise<object> => {
        const key = await tx.ingestionKey.findUnique({ where });
        return { keyCreatedAt: key?.createdAt ?? null };
      };
      await lockOrganization(tx, actor.organizationId);
      const before = await describe();
      const result = await work(tx, where);
      const after = await describe();
      await this.audit.record(tx, actor, {
        action,
        target: ['api_key', actor.organizationId],
        before,
        after,
      });
      return result;
    });
  }

  private async findOwners(hashes: string[]): Promise<(KeyOwner | undefined)[]> {
    const { rows } = await this.database.preparedQuery<{
      key_hash: string;
      id: string;
      allowed_ips: string[];
    }>(
      `SELECT key_hash, id, allowed_ips
       FROM ingestion_keys JOIN organizations ON id = organization_id
       WHERE key_hash = ANY($1::text[])`,
      [[...new Set(hashes)]],
    );
    const owners = new Map(
      rows.map((row) => [
        row.key_hash,
        { organizationId: row.id, allowedRanges: toRanges(row.allowed_ips) },
      ]),
    );
    return hashes.map((hash) => owners.get(hash));
  }
}

function toRanges(allowedIps: string[]): AddressRange[] | undefined {
  if (allowedIps.length === 0) return undefined;
  return allowedIps.map(parseAddressRange).filter((range) => range !== undefined);
}

import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { randomToken, sha256 } from '../../platform/crypto/tokens.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor, Tenant } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { isInRanges } from '../../platform/network/address-range.js';
import { lockOrganization } from '../organization-lock.js';
import { KeyOwners, untilKeyChangeHolds } from './key-owners.js';

const KEY_PREFIX = 'mgd_ingest_';

@Injectable()
export class IngestionKeysService {
  constructor(
    private readonly database: Database,
    private readonly owners: KeyOwners,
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

  async rotate(actor: Actor): Promise<string> {
    const key = await this.change(actor, 'api_key.rotated', async (tx, where) => {
      await tx.ingestionKey.deleteMany({ where });
      return this.create(tx, actor.organizationId);
    });
    await untilKeyChangeHolds();
    return key;
  }

  async remove(actor: Actor): Promise<void> {
    await this.change(actor, 'api_key.deleted', (tx, where) =>
      tx.ingestionKey.deleteMany({ where }),
    );
    await untilKeyChangeHolds();
  }

  /** `address` is read only if the organization has an allowlist. */
  async findOwner(key: string, address: () => string | undefined): Promise<Tenant | undefined> {
    const owner = await this.owners.find(sha256(key));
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
}

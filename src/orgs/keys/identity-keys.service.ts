import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { randomToken, sha256 } from '../../platform/crypto/tokens.js';
import { Database } from '../../platform/database/database.js';
import type { IdentityKey } from '../../platform/database/generated/client.js';
import type { Actor, KeyHolder } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Origin } from '../../platform/http/origin.js';
import { type Page, type PageQuery, readPage } from '../../platform/http/paging.js';
import type { IdentityKeyRequest } from './key.requests.js';

const HINT_LENGTH = 4;

@Injectable()
export class IdentityKeysService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  create(
    actor: Actor,
    { name, environment }: IdentityKeyRequest,
  ): Promise<IdentityKey & { apiKey: string }> {
    const apiKey = randomToken(`mgd_${environment}_`);
    const after = { name, environment, hint: apiKey.slice(-HINT_LENGTH) };
    return this.database.transaction(async (tx) => {
      const key = await tx.identityKey.create({
        data: { ...after, organizationId: actor.organizationId, keyHash: sha256(apiKey) },
      });
      await this.audit.record(tx, actor, {
        action: 'identity_key.created',
        target: ['identity_key', key.id],
        after,
      });
      return { ...key, apiKey };
    });
  }

  async findHolder(apiKey: string, origin: Origin): Promise<KeyHolder | undefined> {
    const key = await this.database.prisma.identityKey.findUnique({
      where: { keyHash: sha256(apiKey) },
    });
    if (!key || key.revokedAt) return undefined;
    return {
      organizationId: key.organizationId,
      environment: key.environment,
      agent: 'api key',
      origin,
    };
  }

  list(organizationId: string, query: PageQuery): Promise<Page<IdentityKey>> {
    const { identityKey } = this.database.prisma;
    const where = { organizationId };
    return readPage(
      query,
      (range) =>
        identityKey.findMany({ where, orderBy: [{ createdAt: 'desc' }, { id: 'asc' }], ...range }),
      () => identityKey.count({ where }),
    );
  }

  revoke(actor: Actor, id: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const [key] = await tx.identityKey.updateManyAndReturn({
        where: { organizationId: actor.organizationId, id, revokedAt: null },
        data: { revokedAt: new Date() },
      });
      if (!key) throw ApiError.notFound('active identity key');
      const before = { name: key.name, environment: key.environment, hint: key.hint };
      await this.audit.record(tx, actor, {
        action: 'identity_key.revoked',
        target: ['identity_key', id],
        before,
      });
    });
  }
}

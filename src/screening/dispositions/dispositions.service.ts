import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, type PageQuery, readPage } from '../../platform/http/paging.js';
import type { Hit } from '../hit.js';
import type { DispositionResponse } from './disposition.responses.js';

export interface Clearing {
  customerId: string;
  sourceId: string;
  reason: string | undefined;
  hits: Hit[];
}

/** Name hits that members have cleared as false. */
@Injectable()
export class DispositionsService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  /** Gives a test of whether one of these hits still stands. */
  async uncleared(organizationId: string, hits: Hit[]): Promise<(hit: Hit) => boolean> {
    const keys = hits.flatMap((hit) => hit.dispositionKey ?? []);
    if (keys.length === 0) return () => true;
    const { rows } = await this.database.sql.query<{ key: string }>(
      'SELECT key FROM dispositions WHERE organization_id = $1 AND key = ANY($2::text[])',
      [organizationId, keys],
    );
    const cleared = new Set<string | undefined>(rows.map(({ key }) => key));
    return (hit) => !cleared.has(hit.dispositionKey);
  }

  async clear(tx: PrismaTransaction, actor: Actor, clearing: Clearing): Promise<void> {
    const { organizationId, email: clearedBy } = actor;
    const { customerId, sourceId, reason = null, hits } = clearing;
    const data = hits.flatMap(({ dispositionKey: key, list, matchValue, listedValue }) => {
      const names = { screenedName: matchValue, list, listedName: listedValue };
      return key ? { organizationId, key, customerId, sourceId, reason, clearedBy, ...names } : [];
    });
    if (data.length === 0) return;
    const created = await tx.disposition.createManyAndReturn({ data, skipDuplicates: true });
    for (const { id, screenedName, list, listedName } of created) {
      await this.audit.record(tx, actor, {
        action: 'screening.hit_cleared',
        target: ['disposition', id],
        after: { customerId, screenedName, list, listedName, reason, sourceId },
      });
    }
  }

  /** Makes these hits heard again. */
  async withdrawFor(tx: PrismaTransaction, actor: Actor, hits: Hit[]): Promise<void> {
    const keys = hits.flatMap((hit) => hit.dispositionKey ?? []);
    if (keys.length > 0) await this.withdrawWhere(tx, actor, { key: { in: keys } });
  }

  withdraw(actor: Actor, id: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const count = await this.withdrawWhere(tx, actor, { id });
      if (count === 0) throw ApiError.notFound('disposition');
    });
  }

  list(organizationId: string, query: PageQuery): Promise<Page<DispositionResponse>> {
    const { disposition } = this.database.prisma;
    const where = { organizationId };
    const omit = { organizationId: true, key: true } as const;
    return readPage(
      query,
      (range) =>
        disposition.findMany({
          where,
          omit,
          orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
          ...range,
        }),
      () => disposition.count({ where }),
    );
  }

  private async withdrawWhere(
    tx: PrismaTransaction,
    actor: Actor,
    filter: Prisma.DispositionWhereInput,
  ): Promise<number> {
    const where = { organizationId: actor.organizationId, ...filter };
    const found = await tx.disposition.findMany({ where });
    const { count } = await tx.disposition.deleteMany({ where });
    // A request that came at the same time has withdrawn them, and recorded it.
    if (count === 0) return 0;
    for (const { id, customerId, screenedName, list, listedName } of found) {
      await this.audit.record(tx, actor, {
        action: 'screening.clearance_withdrawn',
        target: ['disposition', id],
        before: { customerId, screenedName, list, listedName },
      });
    }
    return found.length;
  }
}

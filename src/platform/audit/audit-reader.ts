import { Injectable } from '@nestjs/common';
import { FieldCipher } from '../crypto/field-cipher.js';
import { Database } from '../database/database.js';
import type { AuditEntry, Prisma } from '../database/generated/client.js';
import { type Page, type PageQuery, readPage } from '../http/paging.js';
import { escapeLike } from '../text/fold.js';
import { between } from '../time/instants.js';
import { CHAIN_START, hashEntry } from './audit-entry.js';

const ENTRIES_PER_READ = 1_000;

export interface AuditFilter {
  action?: string;
  actorId?: string;
  targetType?: string;
  targetId?: string;
  from?: string;
  to?: string;
}

export interface ChainCheck {
  valid: boolean;
  /** How many entries were found sound. */
  checked: number;
  /** The first entry that is altered or missing. */
  brokenAt: number | null;
  /** The hash of the last sound entry. */
  headHash: string;
}

@Injectable()
export class AuditReader {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
  ) {}

  list(organizationId: string, query: AuditFilter & PageQuery): Promise<Page<AuditEntry>> {
    const { auditEntry } = this.database.prisma;
    const where = toWhere(organizationId, query);
    return readPage(
      query,
      (range) => auditEntry.findMany({ where, orderBy: { sequence: 'desc' }, ...range }),
      () => auditEntry.count({ where }),
    );
  }

  /** Oldest first, holding only a part in memory at a time. */
  async *readAll(organizationId: string, filter: AuditFilter = {}): AsyncGenerator<AuditEntry> {
    let after: number | undefined = 0;
    while (after !== undefined) {
      const entries: AuditEntry[] = await this.database.prisma.auditEntry.findMany({
        where: { ...toWhere(organizationId, filter), sequence: { gt: after } },
        orderBy: { sequence: 'asc' },
        take: ENTRIES_PER_READ,
      });
      yield* entries;
      after = entries[ENTRIES_PER_READ - 1]?.sequence;
    }
  }

  async checkChain(organizationId: string): Promise<ChainCheck> {
    // Read first, since entries may be added during the check.
    const head = await this.database.prisma.auditHead.findUnique({ where: { organizationId } });
    let checked = 0;
    let headHash = CHAIN_START;
    let valid = true;
    for await (const entry of this.readAll(organizationId)) {
      valid = entry.hash === hashEntry(this.cipher, headHash, entry);
      if (!valid) break;
      checked++;
      headHash = entry.hash;
    }
    valid &&= checked >= (head?.sequence ?? 0);
    return { valid, checked, brokenAt: valid ? null : checked + 1, headHash };
  }
}

function toWhere(organizationId: string, filter: AuditFilter): Prisma.AuditEntryWhereInput {
  const { action, actorId, targetType, targetId } = filter;
  return {
    organizationId,
    createdAt: between(filter),
    ...(action && { action: { startsWith: escapeLike(action) } }),
    ...(actorId && { actorId }),
    ...(targetType && { targetType }),
    ...(targetId && { targetId }),
  };
}

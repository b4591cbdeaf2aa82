import { Injectable } from '@nestjs/common';
import { FieldCipher } from '../crypto/field-cipher.js';
import { Database } from '../database/database.js';
import type { AuditEntry, Prisma } from '../database/generated/client.js';
import { type Page, type PageQuery, readPage } from '../http/paging.js';
import { escapeLike } from '../text/fold.js';
import { between } from '../time/instants.js';
import { CHAIN_START, hashEntry } from './audit-entry.js';
import {
  type AuditAudience,
  CONFIDENTIAL_ACTIONS,
  renumber,
  seesConfidential,
} from './audit-view.js';

const ENTRIES_PER_READ = 1_000;
const CONFIDENTIAL = { action: { startsWith: CONFIDENTIAL_ACTIONS } };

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

  async list(audience: AuditAudience, query: AuditFilter & PageQuery): Promise<Page<AuditEntry>> {
    const { auditEntry } = this.database.prisma;
    const where = toWhere(audience, query);
    const page = await readPage(
      query,
      (range) => auditEntry.findMany({ where, orderBy: { sequence: 'desc' }, ...range }),
      () => auditEntry.count({ where }),
    );
    return { ...page, data: await this.numberedFor(audience, page.data) };
  }

  /** Oldest first, holding only a part in memory at a time. */
  async *readAll(audience: AuditAudience, filter: AuditFilter = {}): AsyncGenerator<AuditEntry> {
    let after: number | undefined = 0;
    while (after !== undefined) {
      const entries: AuditEntry[] = await this.database.prisma.auditEntry.findMany({
        where: { ...toWhere(audience, filter), sequence: { gt: after } },
        orderBy: { sequence: 'asc' },
        take: ENTRIES_PER_READ,
      });
      yield* await this.numberedFor(audience, entries);
      after = entries[ENTRIES_PER_READ - 1]?.sequence;
    }
  }

  /** It checks every entry, and counts those that the audience may see. */
  async checkChain(audience: AuditAudience): Promise<ChainCheck> {
    const { organizationId } = audience;
    // Read first, since entries may be added during the check.
    const head = await this.database.prisma.auditHead.findUnique({ where: { organizationId } });
    let last = { sequence: 0, hash: CHAIN_START };
    let shown = { checked: 0, headHash: CHAIN_START };
    let valid = true;
    for await (const entry of this.readAll({ organizationId, role: 'ADMIN' })) {
      valid = entry.hash === hashEntry(this.cipher, last.hash, entry);
      if (!valid) break;
      last = entry;
      if (seesConfidential(audience) || !entry.action.startsWith(CONFIDENTIAL_ACTIONS)) {
        shown = { checked: shown.checked + 1, headHash: entry.hash };
      }
    }
    valid &&= last.sequence >= (head?.sequence ?? 0);
    return { valid, ...shown, brokenAt: valid ? null : shown.checked + 1 };
  }

  private async numberedFor(audience: AuditAudience, entries: AuditEntry[]): Promise<AuditEntry[]> {
    if (seesConfidential(audience)) return entries;
    const rows = await this.database.prisma.auditEntry.findMany({
      where: { organizationId: audience.organizationId, ...CONFIDENTIAL },
      select: { sequence: true },
      orderBy: { sequence: 'asc' },
    });
    const hidden = rows.map(({ sequence }) => sequence);
    return entries.map((entry) => ({ ...entry, sequence: renumber(entry.sequence, hidden) }));
  }
}

function toWhere(audience: AuditAudience, filter: AuditFilter): Prisma.AuditEntryWhereInput {
  const { action, actorId, targetType, targetId } = filter;
  return {
    organizationId: audience.organizationId,
    ...(!seesConfidential(audience) && { NOT: CONFIDENTIAL }),
    createdAt: between(filter),
    ...(action && { action: { startsWith: escapeLike(action) } }),
    ...(actorId && { actorId }),
    ...(targetType && { targetType }),
    ...(targetId && { targetId }),
  };
}

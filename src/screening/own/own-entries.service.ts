import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { bumpRulesetVersion } from '../../orgs/tenant-sequence.js';
import { Audit } from '../../platform/audit/audit.js';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { blindIdentifier } from '../../platform/crypto/blind-identifier.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, readPage } from '../../platform/http/paging.js';
import { escapeLike } from '../../platform/text/fold.js';
import { draftEntry, type EntryDraft } from './draft-entry.js';
import { readEntriesCsv } from './entries-csv.js';
import type { OwnEntryQuery, OwnEntryRequest } from './own-entry.requests.js';
import {
  type OwnEntryResponse,
  toOwnEntryResponse,
  type UploadCounts,
} from './own-entry.responses.js';
import { saveEntries } from './save-entries.js';

/** Changes take the tenant's lock, so the next decision uses them on every instance. */
@Injectable()
export class OwnEntriesService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly cipher: FieldCipher,
    private readonly audit: Audit,
  ) {}

  list(organizationId: string, query: OwnEntryQuery): Promise<Page<OwnEntryResponse>> {
    const { ownEntry } = this.database.prisma;
    const where = { organizationId, removedAt: null, ...toFilter(query) };
    return readPage(
      query,
      async (range) => {
        const orderBy = [{ revision: 'desc' }, { id: 'desc' }] as const;
        const entries = await ownEntry.findMany({ where, orderBy: [...orderBy], ...range });
        return entries.map(toOwnEntryResponse);
      },
      () => ownEntry.count({ where }),
    );
  }

  /** Removed ones too, for the hits that name them. */
  async read(
    organizationId: string,
    id: string,
    db: PrismaTransaction = this.database.prisma,
  ): Promise<OwnEntryResponse> {
    const entry = await db.ownEntry.findFirst({ where: { organizationId, id } });
    if (!entry) throw ApiError.notFound('entry');
    return toOwnEntryResponse(entry);
  }

  add(actor: Actor, request: OwnEntryRequest): Promise<OwnEntryResponse> {
    const draft = this.draft(actor, request);
    return this.database.transaction(async (tx) => {
      const { ids, replaced, unchanged } = await saveEntries(tx, actor, [draft]);
      const entry = await this.read(actor.organizationId, ids[0] as string, tx);
      if (unchanged > 0) return entry;
      await this.audit.record(tx, actor, {
        action: 'screening.entry_added',
        target: ['own_entry', entry.id],
        before: replaced.map(toOwnEntryResponse)[0],
        after: entry,
      });
      return entry;
    });
  }

  async upload(actor: Actor, fileName: string, bytes: Buffer): Promise<UploadCounts> {
    const { timezone } = await this.organizations.get(actor.organizationId);
    const drafts = await readEntriesCsv(bytes, {
      timezone,
      draft: (row) => this.draft(actor, row),
    });
    return this.database.transaction(async (tx) => {
      const { replaced, unchanged } = await saveEntries(tx, actor, drafts);
      const changed = replaced.length;
      const counts = { added: drafts.length - changed - unchanged, changed, unchanged };
      await this.audit.record(tx, actor, {
        action: 'screening.entries_uploaded',
        target: ['organization', actor.organizationId],
        after: { fileName, ...counts },
      });
      return counts;
    });
  }

  remove(actor: Actor, id: string): Promise<void> {
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      const revision = await bumpRulesetVersion(tx, organizationId);
      const before = await this.read(organizationId, id, tx);
      if (before.removedAt) throw ApiError.notFound('entry');
      await tx.ownEntry.updateMany({
        where: { organizationId, id },
        data: { revision, removedAt: new Date() },
      });
      await this.audit.record(tx, actor, {
        action: 'screening.entry_removed',
        target: ['own_entry', id],
        before,
      });
    });
  }

  private draft({ organizationId }: Actor, request: OwnEntryRequest): EntryDraft {
    return draftEntry(request, (bvn) => blindIdentifier(this.cipher, organizationId, 'bvn', bvn));
  }
}

function toFilter({ type, list, search }: OwnEntryQuery): Prisma.OwnEntryWhereInput {
  const like = { contains: escapeLike(search ?? ''), mode: 'insensitive' } as const;
  return {
    ...(type && { type }),
    ...(list && { list }),
    ...(search && { OR: [{ value: like }, { reason: like }] }),
  };
}

import { bumpRulesetVersion } from '../../orgs/tenant-sequence.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { OwnEntry } from '../../platform/database/generated/client.js';
import { BulkInsert, sqlOf } from '../../platform/database/sql.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type EntryDraft, identityOf, termsOf } from './draft-entry.js';

const MAX_ENTRIES = 100_000;
const MAX_LISTS = 200;

export interface Saved {
  /** Of the entry now in force for each draft. */
  ids: string[];
  replaced: OwnEntry[];
  unchanged: number;
}

const insertEntries = new BulkInsert<EntryDraft & Pick<OwnEntry, 'revision' | 'createdBy'>>(
  'own_entries',
  [
    ['id', 'uuid', (entry) => entry.id],
    ['type', 'own_entry_type', (entry) => entry.type],
    ['value', 'text', (entry) => entry.value],
    ['key', 'text', (entry) => entry.key],
    ['bank_code', 'text', (entry) => entry.bankCode],
    ['side', 'listed_side', (entry) => entry.side],
    ['list', 'text', (entry) => entry.list],
    ['action', 'rule_action', (entry) => entry.action],
    ['reason', 'text', (entry) => entry.reason],
    ['expires_at', 'timestamptz', (entry) => entry.expiresAt],
    ['created_by', 'text', (entry) => entry.createdBy],
    ['revision', 'int', (entry) => entry.revision],
    ['added_in', 'int', (entry) => entry.revision],
  ],
);

/** A draft of something that is listed already takes its place, unless it says the same. */
export async function saveEntries(
  tx: PrismaTransaction,
  actor: Actor,
  drafts: EntryDraft[],
): Promise<Saved> {
  const { organizationId, email: createdBy } = actor;
  const revision = await bumpRulesetVersion(tx, organizationId);
  const live = { organizationId, removedAt: null };
  const existing = await tx.ownEntry.findMany({
    where: { ...live, key: { in: drafts.map(({ key }) => key) } },
  });
  const byIdentity = new Map(existing.map((entry) => [identityOf(entry), entry]));

  const saved: Saved = { ids: [], replaced: [], unchanged: 0 };
  const rows = [];
  for (const draft of drafts) {
    const earlier = byIdentity.get(identityOf(draft));
    const isSame = earlier && termsOf(earlier) === termsOf(draft);
    saved.ids.push(isSame ? earlier.id : draft.id);
    if (isSame) saved.unchanged++;
    else rows.push({ ...draft, revision, createdBy });
    if (earlier && !isSame) saved.replaced.push(earlier);
  }

  await tx.ownEntry.updateMany({
    where: { organizationId, id: { in: saved.replaced.map(({ id }) => id) } },
    data: { revision, removedAt: new Date() },
  });
  await insertEntries.run(sqlOf(tx), organizationId, rows);
  await refuseIfFull(tx, organizationId);
  return saved;
}

async function refuseIfFull(tx: PrismaTransaction, organizationId: string): Promise<void> {
  const lists = await tx.ownEntry.groupBy({
    by: ['list'],
    where: { organizationId, removedAt: null },
    _count: true,
  });
  if (lists.filter(({ list }) => list !== null).length > MAX_LISTS) {
    const detail = `An organization can have ${MAX_LISTS} named lists. Empty one first.`;
    throw ApiError.conflict('too_many_lists', detail);
  }
  if (lists.reduce((total, { _count }) => total + _count, 0) > MAX_ENTRIES) {
    throw ApiError.conflict(
      'list_full',
      `An own list holds ${MAX_ENTRIES} entries. Remove some first.`,
    );
  }
}

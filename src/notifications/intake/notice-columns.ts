import type { Column } from '../../platform/database/sql.js';
import type { Folded } from './folder.js';

export type Written<Target> = Folded<Target> & { now: Date };

/** What an inbox item and a delivery have in common. */
export const NOTICE_COLUMNS: Column<Written<unknown>>[] = [
  ['id', 'uuid', ({ id }) => id],
  ['type', 'text', ({ notice }) => notice.type],
  ['title', 'text', ({ notice }) => notice.title],
  ['message', 'text', ({ notice }) => notice.message],
  ['path', 'text', ({ notice }) => notice.path],
  ['severity', 'int', ({ severity }) => severity],
  ['is_digest', 'boolean', ({ isDigest }) => isDigest],
  ['event_count', 'int', ({ eventCount }) => eventCount],
  ['created_at', 'timestamptz', ({ now }) => now],
];

/** A row whose id is there already is a digest, and adds to it. */
export function growingDigestsIn(table: string): string {
  return `ON CONFLICT (organization_id, id) DO UPDATE SET
    event_count = ${table}.event_count + excluded.event_count,
    severity = greatest(${table}.severity, excluded.severity)`;
}

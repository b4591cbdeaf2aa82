// `history_entries` finds payments by the value of a field. A field is indexed while the ruleset
// groups by it, and `history_fields` records how far, so that any gap can be filled later.
import { BulkInsert, EPOCH_MS, type Sql } from '../../platform/database/sql.js';
import { type HistoryKey, keysOf } from '../../rules/engine/history/subjects.js';
import type { PaymentField } from '../../rules/engine/payment-fields.js';
import type { Payment } from '../../rules/engine/payment.js';
import { readAccepted } from './history.repository.js';

const PAYMENTS_PER_STEP = 2_000;

const insertEntries = new BulkInsert<HistoryKey & { timeMs: number; sequence: number }>(
  'history_entries',
  [
    ['key', 'text', ({ key }) => key],
    ['occurred_at', EPOCH_MS, ({ timeMs }) => timeMs],
    ['sequence', 'bigint', ({ sequence }) => sequence],
    ['value', 'text', ({ value }) => value ?? null],
  ],
  'ON CONFLICT DO NOTHING',
);

const saveProgress = new BulkInsert<{ field: string; through: number }>(
  'history_fields',
  [
    ['field', 'text', ({ field }) => field],
    ['indexed_through', 'bigint', ({ through }) => through],
  ],
  `ON CONFLICT (organization_id, field) DO UPDATE
   SET indexed_through = greatest(history_fields.indexed_through, excluded.indexed_through)`,
);

export function indexPayments(
  sql: Sql,
  organizationId: string,
  fields: readonly PaymentField[],
  payments: { sequence: number; payment: Payment }[],
): Promise<void> {
  const entries = payments.flatMap(({ sequence, payment }) => {
    const { timeMs } = payment;
    return keysOf(payment, fields).map(({ key, value }) => ({ key, value, timeMs, sequence }));
  });
  return insertEntries.run(sql, organizationId, entries);
}

/** The entries must be stored already, or be in the same transaction. */
export function markIndexed(
  sql: Sql,
  organizationId: string,
  fields: readonly PaymentField[],
  through: number,
): Promise<void> {
  return saveProgress.run(
    sql,
    organizationId,
    fields.map(({ path }) => ({ field: path, through })),
  );
}

/** Indexes the stored payments that the fields lack. It is safe beside itself and live traffic. */
export async function fillIndexGaps(
  sql: Sql,
  organizationId: string,
  fields: readonly PaymentField[],
  lastSequence: number,
): Promise<void> {
  const progress = await readProgress(sql, organizationId);
  for (const field of fields) {
    let after = progress.get(field.path) ?? 0;
    while (after < lastSequence) {
      const through = Math.min(after + PAYMENTS_PER_STEP, lastSequence);
      const payments = await readAccepted(sql, organizationId, [after, through]);
      await indexPayments(sql, organizationId, [field], payments);
      await markIndexed(sql, organizationId, [field], through);
      after = through;
    }
  }
}

async function readProgress(sql: Sql, organizationId: string): Promise<Map<string, number>> {
  const { rows } = await sql.query<{ field: string; indexed_through: string }>(
    'SELECT field, indexed_through FROM history_fields WHERE organization_id = $1',
    [organizationId],
  );
  return new Map(rows.map((row) => [row.field, Number(row.indexed_through)]));
}

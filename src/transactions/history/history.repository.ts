import type { Sql } from '../../platform/database/sql.js';
import { NO_TRAITS, type PaymentTraits } from '../../rules/engine/history/traits.js';
import type { PaymentBody } from '../../rules/engine/payment-body.js';
import { toPayment } from '../../rules/engine/payment.js';
import { readState, SELECT_STATE, type StateRow } from '../decision/state-columns.js';
import type { StoredPayment } from './to-past-payment.js';

/** The payments of one key in `(afterMs, untilMs]`. */
export interface Span {
  key: string;
  afterMs: number;
  untilMs: number;
}

interface PaymentRow extends StateRow {
  id: string;
  sequence: string;
  traits: PaymentTraits | null;
}

const READ_ACCEPTED = `
  SELECT id, sequence, payload, traits, ${SELECT_STATE} FROM transactions
  WHERE organization_id = $1 AND sequence > $2 AND sequence <= $3 ORDER BY sequence`;

const CHANGES_IN_RANGE = ['lifecycle_updates', 'settlements'].map(
  (table) =>
    `SELECT transaction_id FROM ${table} WHERE organization_id = $1 AND sequence > $2 AND sequence <= $3`,
);

const READ_UPDATED = `
  SELECT payment.* FROM (${CHANGES_IN_RANGE.join(' UNION ')}) AS change,
  LATERAL (
    SELECT id, sequence, payload, traits, ${SELECT_STATE} FROM transactions
    WHERE organization_id = $1 AND id = change.transaction_id LIMIT 1
  ) AS payment`;

export type SequenceRange = [after: number, through: number];

export function readAccepted(
  sql: Sql,
  organizationId: string,
  range: SequenceRange,
): Promise<StoredPayment[]> {
  return readStored(sql, READ_ACCEPTED, [organizationId, ...range]);
}

/** The present state of the payments that were changed in the range. */
export function readUpdated(
  sql: Sql,
  organizationId: string,
  range: SequenceRange,
): Promise<StoredPayment[]> {
  return readStored(sql, READ_UPDATED, [organizationId, ...range]);
}

async function readStored(sql: Sql, query: string, values: unknown[]): Promise<StoredPayment[]> {
  const { rows } = await sql.query<PaymentRow & { payload: PaymentBody }>(query, values);
  return rows.map((row) => ({
    id: row.id,
    sequence: Number(row.sequence),
    traits: row.traits ?? NO_TRAITS,
    payment: toPayment(row.payload),
    state: readState(row),
  }));
}

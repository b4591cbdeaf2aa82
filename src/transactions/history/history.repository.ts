import type { Sql } from '../../platform/database/sql.js';
import { fateOf, isTrusted, type PastPayment } from '../../rules/engine/history/past-payment.js';
import { NO_TRAITS, type PaymentTraits } from '../../rules/engine/history/traits.js';
import type { PaymentBody } from '../../rules/engine/payment-body.js';
import { toPayment } from '../../rules/engine/payment.js';
import { readState, SELECT_STATE, type StateRow } from '../decision/state-columns.js';
import { amountIn, type StoredPayment } from './to-past-payment.js';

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

interface SpanRow extends PaymentRow {
  position: number;
  time_ms: number;
  currency: string;
  channel: string;
  sender_account: string;
  receiver_account: string;
  device_id: string | null;
  value: string | null;
}

// OFFSET and LIMIT pin the plan to index probes, however stale the planner's statistics are.
const READ_SPANS = `
  SELECT span.position::int, entry.sequence, entry.value, payment.*,
         round(extract(epoch FROM entry.occurred_at) * 1000)::float8 AS time_ms
  FROM unnest($2::text[], $3::timestamptz[], $4::timestamptz[])
       WITH ORDINALITY AS span (key, after, until, position),
  LATERAL (
    SELECT occurred_at, sequence, value FROM history_entries
    WHERE organization_id = $1 AND key = span.key
      AND occurred_at > span.after AND occurred_at <= span.until
    UNION ALL (
      SELECT occurred_at, sequence, value FROM history_entries
      WHERE organization_id = $1 AND key = span.key AND occurred_at <= span.after
      ORDER BY occurred_at DESC LIMIT 1
    ) OFFSET 0
  ) AS entry,
  LATERAL (
    SELECT id, currency, channel, sender_account, receiver_account, device_id, traits,
           ${SELECT_STATE}
    FROM transactions WHERE organization_id = $1 AND sequence = entry.sequence LIMIT 1
  ) AS payment
  ORDER BY entry.occurred_at, entry.sequence`;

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

/** For each span, its payments in order, led by the last one before it. */
export async function readSpans(
  sql: Sql,
  organizationId: string,
  baseCurrency: string,
  spans: Span[],
): Promise<PastPayment[][]> {
  const { rows } = await sql.query<SpanRow>(READ_SPANS, [
    organizationId,
    spans.map(({ key }) => key),
    spans.map(({ afterMs }) => new Date(afterMs)),
    spans.map(({ untilMs }) => (untilMs === Infinity ? 'infinity' : new Date(untilMs))),
  ]);
  const found = spans.map((): PastPayment[] => []);
  for (const row of rows) found[row.position - 1]?.push(readPastPayment(row, baseCurrency));
  return found;
}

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

function readPastPayment(row: SpanRow, baseCurrency: string): PastPayment {
  const state = readState(row);
  return {
    id: row.id,
    sequence: Number(row.sequence),
    timeMs: row.time_ms,
    baseAmountMinor: amountIn(baseCurrency, row.currency, state),
    senderAccount: row.sender_account,
    receiverAccount: row.receiver_account,
    deviceId: row.device_id ?? undefined,
    channel: row.channel.toUpperCase(),
    traits: row.traits ?? NO_TRAITS,
    trusted: isTrusted(state),
    fate: fateOf(state),
    ...(row.value !== null && { value: row.value }),
  };
}

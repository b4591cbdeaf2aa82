import { type Sql, timeFromMs, toArray } from '../../platform/database/sql.js';
import { fateOf, isTrusted, type PastPayment } from '../../rules/engine/history/past-payment.js';
import { NO_TRAITS, type PaymentTraits } from '../../rules/engine/history/traits.js';
import { readState, SELECT_STATE, type StateRow } from '../decision/state-columns.js';
import type { Span } from './history.repository.js';
import type { KeptPayments } from './payment-slots.js';
import { amountIn } from './to-past-payment.js';

/** A busy account's payments are read in parts, so that other tenants are served in between. */
const PAYMENTS_PER_READ = 1_000;

export interface WantedSpan extends Span {
  /** Only an aggregate's entries have values. Without them, the index alone is read. */
  hasValues: boolean;
}

export interface Owner {
  organizationId: string;
  baseCurrency: string;
  kept: KeptPayments;
}

interface EntriesRow {
  sequences: number[];
  values: (string | null)[] | null;
}

export interface SpanEntries extends EntriesRow {
  span: Span;
}

interface PaymentRow extends StateRow {
  id: string;
  sequence: string;
  time_ms: number;
  currency: string;
  channel: string;
  sender_account: string;
  receiver_account: string;
  device_id: string | null;
  traits: PaymentTraits | null;
}

function entriesOfSpan(column: string): string {
  const ofKey = `SELECT ${column} FROM history_entries WHERE organization_id = $1 AND key = span.key`;
  const [after, until] = [timeFromMs('span.after_ms'), timeFromMs('span.until_ms')];
  return `to_json(
    ARRAY(${ofKey} AND occurred_at <= ${after} ORDER BY occurred_at DESC, sequence DESC LIMIT 1) ||
    ARRAY(${ofKey} AND occurred_at > ${after} AND occurred_at <= ${until} ORDER BY occurred_at, sequence)
  )`;
}

const READ_ENTRIES = `
  SELECT ${entriesOfSpan('sequence')} AS sequences,
         CASE WHEN span.has_values THEN ${entriesOfSpan('value')} END AS values
  FROM unnest($2::text[], $3::float8[], $4::float8[], $5::boolean[])
       WITH ORDINALITY AS span (key, after_ms, until_ms, has_values, position)
  ORDER BY position`;

// LIMIT pins the plan to index probes, however stale the planner's statistics are.
const READ_PAYMENTS = `
  SELECT payment.* FROM unnest($2::bigint[]) AS wanted (sequence),
  LATERAL (
    SELECT id, sequence, currency, channel, sender_account, receiver_account, device_id, traits,
           round(extract(epoch FROM occurred_at) * 1000)::float8 AS time_ms, ${SELECT_STATE}
    FROM transactions WHERE organization_id = $1 AND sequence = wanted.sequence LIMIT 1
  ) AS payment`;

/** For each span, what the index holds of it, led by the last entry before it. */
export async function readEntries(
  sql: Sql,
  organizationId: string,
  spans: WantedSpan[],
): Promise<SpanEntries[]> {
  if (spans.length === 0) return [];
  const { rows } = await sql.query<EntriesRow>(READ_ENTRIES, [
    organizationId,
    toArray(spans.map(({ key }) => key)),
    toArray(spans.map(({ afterMs }) => afterMs)),
    toArray(spans.map(({ untilMs }) => untilMs)),
    toArray(spans.map(({ hasValues }) => hasValues)),
  ]);
  return spans.map((span, index) => ({ span, ...(rows[index] as EntriesRow) }));
}

/** For each span, its payments in order. */
export async function paymentsOf(
  sql: Sql,
  owner: Owner,
  entries: SpanEntries[],
): Promise<PastPayment[][]> {
  const payments = await findPayments(sql, owner, entries);
  return entries.map(({ sequences, values }) =>
    sequences.map((sequence, index) => {
      const payment = payments.get(sequence) as PastPayment;
      const value = values?.[index];
      return typeof value === 'string' ? { ...payment, value } : payment;
    }),
  );
}

/** Reads, once each, only those that memory lacks. */
async function findPayments(
  sql: Sql,
  { organizationId, baseCurrency, kept }: Owner,
  entries: EntriesRow[],
): Promise<Map<number, PastPayment>> {
  const found = new Map<number, PastPayment>();
  const missing = new Set<number>();
  for (const { sequences } of entries) {
    for (const sequence of sequences) {
      const payment = kept.find(sequence);
      if (payment) found.set(sequence, payment);
      else missing.add(sequence);
    }
  }
  const unread = [...missing];
  for (let start = 0; start < unread.length; start += PAYMENTS_PER_READ) {
    const part = unread.slice(start, start + PAYMENTS_PER_READ);
    const { rows } = await sql.query<PaymentRow>(READ_PAYMENTS, [organizationId, part]);
    for (const row of rows) {
      const payment = kept.keep(readPastPayment(row, baseCurrency));
      found.set(payment.sequence, payment);
    }
  }
  return found;
}

function readPastPayment(row: PaymentRow, baseCurrency: string): PastPayment {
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
  };
}

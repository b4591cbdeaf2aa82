import type { AlertStatus, Decision } from '../../platform/database/generated/enums.js';
import type { Sql } from '../../platform/database/sql.js';
import { roundedMinorUnits } from '../../platform/money/money.js';
import type { Period } from '../../platform/time/period.js';
import { NO_TRAITS, type PaymentTraits } from '../../rules/engine/history/traits.js';
import type { LifecycleStatus, PaymentBody } from '../../rules/engine/payment-body.js';
import { toPayment } from '../../rules/engine/payment.js';
import type { StoredEvaluation } from '../../transactions/decision/decided-transaction.js';
import {
  readState,
  SELECT_STATE,
  type StateRow,
} from '../../transactions/decision/state-columns.js';
import type { SequenceRange, Span } from '../../transactions/history/history.repository.js';
import type { Life } from './life.js';

/** What was recorded with a payment's decision, and what analysts have made of it since. */
export interface Recorded {
  evaluation: StoredEvaluation;
  evaluatedAt: Date;
  alertStatus: AlertStatus | null;
}

/** A payment's acceptance, or a later change to it. */
export interface ReplayEvent {
  sequence: number;
  life: Life;
  /** Present at the acceptance of a payment in the period. */
  recorded: Recorded | undefined;
}

export interface SpanEntry {
  life: Life;
  value: string | null;
}

export interface Extent {
  total: number;
  firstSequence: number;
  lastSequence: number;
}

interface LifeRow extends StateRow {
  id: string;
  sequence: string;
  payload: PaymentBody;
  traits: PaymentTraits | null;
  decision: Decision;
  first_base_amount: string | null;
  updates: [number, LifecycleStatus | null, number | null, string][] | null;
  settlement: [number, Decision] | null;
}

interface EventRow extends LifeRow {
  event_sequence: string;
  evaluation: StoredEvaluation | null;
  evaluated_at: Date;
  alert_status: AlertStatus | null;
}

const OF_PAYMENT = 'organization_id = $1 AND transaction_id = payment.id';

const SELECT_LIFE = `
  payment.id, payment.sequence, payload, traits, decision, ${SELECT_STATE},
  (SELECT json_agg(json_build_array(sequence, lifecycle_status, event_sequence, amount_minor::text))
   FROM lifecycle_updates WHERE ${OF_PAYMENT}) AS updates,
  (SELECT payment.evaluation -> 'facts' ->> 'baseAmount'
   FROM lifecycle_updates WHERE ${OF_PAYMENT} LIMIT 1) AS first_base_amount,
  (SELECT json_build_array(sequence, decision) FROM settlements WHERE ${OF_PAYMENT}) AS settlement`;

const IN_RANGE = 'organization_id = $1 AND sequence > $2 AND sequence <= $3';

// OFFSET and LIMIT pin the plans to index probes, however stale the planner's statistics are.
const READ_EVENTS = `
  SELECT event.sequence AS event_sequence, ${SELECT_LIFE}, evaluated_at,
         CASE WHEN payment.sequence = event.sequence AND occurred_at BETWEEN $4 AND $5
              THEN evaluation END AS evaluation,
         (SELECT status FROM alerts WHERE ${OF_PAYMENT} AND origin = 'PAYMENT') AS alert_status
  FROM (
    SELECT sequence, id FROM transactions WHERE ${IN_RANGE}
    UNION ALL SELECT sequence, transaction_id FROM lifecycle_updates WHERE ${IN_RANGE}
    UNION ALL SELECT sequence, transaction_id FROM settlements WHERE ${IN_RANGE}
  ) AS event,
  LATERAL (SELECT * FROM transactions WHERE organization_id = $1 AND id = event.id LIMIT 1) AS payment
  ORDER BY event.sequence`;

const READ_SPANS = `
  SELECT span.position::int, entry.value, ${SELECT_LIFE}
  FROM unnest($3::text[], $4::timestamptz[], $5::timestamptz[])
       WITH ORDINALITY AS span (key, after, until, position),
  LATERAL (
    SELECT * FROM history_entries
    WHERE organization_id = $1 AND key = span.key AND sequence <= $2
      AND occurred_at > span.after AND occurred_at <= span.until
    UNION ALL (
      SELECT * FROM history_entries
      WHERE organization_id = $1 AND key = span.key AND sequence <= $2
        AND occurred_at <= span.after ORDER BY occurred_at DESC LIMIT 1
    ) OFFSET 0
  ) AS entry,
  LATERAL (
    SELECT * FROM transactions WHERE organization_id = $1 AND sequence = entry.sequence LIMIT 1
  ) AS payment
  ORDER BY entry.occurred_at, entry.sequence`;

const READ_EXTENT = `
  SELECT count(*)::int AS total,
         coalesce(min(sequence), 1)::float8 AS "firstSequence",
         coalesce(max(sequence), 0)::float8 AS "lastSequence"
  FROM transactions WHERE organization_id = $1 AND occurred_at BETWEEN $2 AND $3`;

/** Where in the order of acceptance a period's payments lie. */
export async function readExtent(
  sql: Sql,
  organizationId: string,
  { startsAt, endsAt }: Period,
): Promise<Extent> {
  const { rows } = await sql.query<Extent>(READ_EXTENT, [organizationId, startsAt, endsAt]);
  return rows[0] as Extent;
}

export async function readEvents(
  sql: Sql,
  organizationId: string,
  range: SequenceRange,
  { startsAt, endsAt }: Period,
): Promise<ReplayEvent[]> {
  const values = [organizationId, ...range, startsAt, endsAt];
  const { rows } = await sql.query<EventRow>(READ_EVENTS, values);
  return rows.map((row) => {
    const { evaluation, evaluated_at: evaluatedAt, alert_status: alertStatus } = row;
    const recorded = evaluation ? { evaluation, evaluatedAt, alertStatus } : undefined;
    return { sequence: Number(row.event_sequence), life: readLife(row), recorded };
  });
}

/** For each span, its payments and the last one before it, of those accepted by `sequence`. */
export async function readSpansAt(
  sql: Sql,
  organizationId: string,
  sequence: number,
  spans: Span[],
): Promise<SpanEntry[][]> {
  const { rows } = await sql.query<LifeRow & { position: number; value: string | null }>(
    READ_SPANS,
    [
      organizationId,
      sequence,
      spans.map(({ key }) => key),
      spans.map(({ afterMs }) => new Date(afterMs)),
      spans.map(({ untilMs }) => (Number.isFinite(untilMs) ? new Date(untilMs) : 'infinity')),
    ],
  );
  const entries = spans.map((): SpanEntry[] => []);
  for (const row of rows)
    entries[row.position - 1]?.push({ life: readLife(row), value: row.value });
  return entries;
}

function readLife(row: LifeRow): Life {
  const { first_base_amount: firstBaseAmount, settlement } = row;
  return {
    id: row.id,
    sequence: Number(row.sequence),
    payment: toPayment(row.payload),
    traits: row.traits ?? NO_TRAITS,
    decision: row.decision,
    firstBaseAmountMinor:
      firstBaseAmount === null ? undefined : roundedMinorUnits(firstBaseAmount, row.base_currency),
    updates: (row.updates ?? []).map(([sequence, status, eventSequence, amountMinor]) => ({
      sequence,
      amountMinor: BigInt(amountMinor),
      status: status ?? undefined,
      eventSequence: eventSequence ?? undefined,
    })),
    settlement: settlement ? { sequence: settlement[0], decision: settlement[1] } : undefined,
    today: readState(row),
  };
}

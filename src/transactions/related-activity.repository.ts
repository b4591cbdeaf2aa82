import type { Sql } from '../platform/database/sql.js';
import { DAY_MS } from '../platform/time/durations.js';
import {
  device,
  ip,
  receiverIn,
  receiverOut,
  senderIn,
  senderOut,
} from '../rules/engine/history/subjects.js';
import type { Payment } from '../rules/engine/payment.js';

const REACH_MS = 30 * DAY_MS;
/** On each side of the payment, so that a busy shop's sales do not drown the rest. */
const MAX_PER_RELATION = 100;

const SHARED = {
  sent_by_sender: senderOut,
  received_by_sender: senderIn,
  received_by_receiver: receiverIn,
  sent_by_receiver: receiverOut,
  same_device: device,
  same_ip: ip,
};

export type Relation = keyof typeof SHARED | 'original' | 'follow_up';

export const RELATIONS = [...Object.keys(SHARED), 'original', 'follow_up'] as Relation[];

export interface Link {
  sequence: string;
  relations: Relation[];
}

const FIND_LINKS = `
  SELECT sequence, array_agg(relation ORDER BY relation) AS relations FROM (
    SELECT near.*, shared.relation FROM unnest($2::text[], $3::text[]) AS shared (relation, key),
    LATERAL (
      (SELECT sequence, occurred_at FROM history_entries
       WHERE organization_id = $1 AND key = shared.key AND occurred_at > $4 AND occurred_at <= $5
       ORDER BY occurred_at DESC, sequence DESC LIMIT ${MAX_PER_RELATION})
      UNION ALL
      (SELECT sequence, occurred_at FROM history_entries
       WHERE organization_id = $1 AND key = shared.key AND occurred_at > $5 AND occurred_at < $6
       ORDER BY occurred_at, sequence LIMIT ${MAX_PER_RELATION})
    ) AS near
    UNION ALL
    (SELECT sequence, occurred_at, 'follow_up' FROM transactions
     WHERE organization_id = $1 AND original_transaction_id = ANY($7::text[])
     ORDER BY sequence LIMIT ${MAX_PER_RELATION})
    UNION ALL
    SELECT sequence, occurred_at, 'original' FROM transactions
    WHERE organization_id = $1 AND sequence = $8
  ) AS link
  WHERE sequence <> $9
  GROUP BY sequence, occurred_at ORDER BY occurred_at DESC, sequence DESC`;

export interface Anchor {
  organizationId: string;
  id: string;
  sequence: bigint;
  payment: Payment;
  originalSequence: bigint | undefined;
}

/** The payments linked to one by id, or by an account, device or address within 30 days of it. */
export async function findLinks(sql: Sql, anchor: Anchor): Promise<Link[]> {
  const { payment } = anchor;
  const { rows } = await sql.query<Link>(FIND_LINKS, [
    anchor.organizationId,
    Object.keys(SHARED),
    Object.values(SHARED).map((subject) => subject.keyOf(payment)),
    ...[-REACH_MS, 0, REACH_MS].map((offsetMs) => new Date(payment.timeMs + offsetMs)),
    [anchor.id, payment.body.id],
    anchor.originalSequence,
    anchor.sequence,
  ]);
  return rows;
}

import { BulkInsert, EPOCH_MS, type Sql } from '../../platform/database/sql.js';
import { foldText } from '../../platform/text/fold.js';
import type { Evaluation } from '../../rules/engine/evaluate.js';
import { NO_TRAITS, type PaymentTraits } from '../../rules/engine/history/traits.js';
import type { LifecycleStatus, PaymentBody } from '../../rules/engine/payment-body.js';
import { directionOf, type Payment, toPayment } from '../../rules/engine/payment.js';
import type { DecidedTransaction } from './decided-transaction.js';
import type { NewTransaction, NewUpdate } from './decision-batch.js';
import { readState, SELECT_STATE, STATE_COLUMNS, type StateRow } from './state-columns.js';

interface KnownRow extends StateRow {
  sequence: string;
  id: string;
  payload: PaymentBody;
  traits: PaymentTraits | null;
  evaluation: Evaluation;
  evaluated_at: Date;
  updates: [LifecycleStatus | null, number | null, string][] | null;
}

// LIMIT keeps this one index probe an id. The subquery hides the tenant from the planner, which
// picks any index for one that its statistics have not yet seen.
const FIND_KNOWN = `
  SELECT found.*, (
    SELECT json_agg(json_build_array(lifecycle_status, event_sequence, amount_minor::text))
    FROM lifecycle_updates
    WHERE organization_id = (SELECT $1::uuid) AND transaction_id = found.id
  ) AS updates
  FROM unnest($2::text[]) AS wanted (external_id),
  LATERAL (
    SELECT sequence, id, payload, traits, evaluation, evaluated_at, ${SELECT_STATE} FROM transactions
    WHERE organization_id = (SELECT $1::uuid) AND external_id = wanted.external_id LIMIT 1
  ) AS found`;

const SET_STATE = `
  UPDATE transactions
  SET ${STATE_COLUMNS.map(([name], index) => `${name} = $${index + 3}`).join(', ')}
  WHERE organization_id = $1 AND sequence = $2`;

const insertTransactions = new BulkInsert<NewTransaction>('transactions', [
  ['sequence', 'bigint', ({ transaction }) => transaction.sequence],
  ['id', 'uuid', ({ transaction }) => transaction.id],
  ['external_id', 'text', ({ submission }) => submission.payment.body.id],
  [
    'original_transaction_id',
    'text',
    ({ submission }) => submission.payment.body.originalTransactionId || null,
  ],
  ['occurred_at', EPOCH_MS, ({ submission }) => submission.payment.timeMs],
  ['currency', 'text', ({ submission }) => submission.payment.body.currency],
  ['channel', 'text', ({ submission }) => submission.payment.body.channel],
  ['direction', 'text', ({ submission }) => directionOf(submission.payment)],
  ['sender_account', 'text', ({ submission }) => submission.payment.senderAccount],
  ['receiver_account', 'text', ({ submission }) => submission.payment.receiverAccount],
  ['device_id', 'text', ({ submission }) => submission.payment.body.device?.deviceId || null],
  ['customer_id', 'text', ({ submission }) => submission.payment.customerId],
  ['search_text', 'text', ({ submission }) => searchText(submission.payment)],
  ['payload', 'json', ({ submission }) => submission.payload],
  [
    'traits',
    'json',
    ({ transaction: { traits } }) => (traits === NO_TRAITS ? null : JSON.stringify(traits)),
  ],
  ['identifiers', 'text', ({ submission }) => submission.identifiers],
  ['decision', 'decision', ({ transaction }) => transaction.evaluation.decision],
  ['risk_score', 'float8', ({ transaction }) => transaction.evaluation.riskScore],
  ['flagged', 'boolean', ({ transaction }) => transaction.evaluation.flagged],
  ['evaluation', 'json', ({ transaction }) => JSON.stringify(transaction.evaluation)],
  ['evaluated_at', EPOCH_MS, ({ transaction }) => transaction.evaluatedAt.getTime()],
  ['import_id', 'uuid', ({ submission }) => submission.importId],
  ...STATE_COLUMNS,
]);

const insertUpdates = new BulkInsert<NewUpdate>('lifecycle_updates', [
  ['sequence', 'bigint', ({ sequence }) => sequence],
  ['transaction_id', 'uuid', ({ transaction }) => transaction.id],
  ['lifecycle_status', 'text', ({ submission }) => submission.payment.body.lifecycleStatus],
  ['event_sequence', 'bigint', ({ submission }) => submission.payment.body.eventSequence],
  ['amount_minor', 'bigint', ({ submission }) => submission.payment.amountMinor],
  ['occurred_at', EPOCH_MS, ({ submission }) => submission.payment.timeMs],
  ['payload', 'json', ({ submission }) => submission.payload],
]);

export async function findByExternalIds(
  sql: Sql,
  organizationId: string,
  externalIds: string[],
): Promise<DecidedTransaction[]> {
  const { rows } = await sql.query<KnownRow>(FIND_KNOWN, [organizationId, externalIds]);
  return rows.map((row) => ({
    sequence: Number(row.sequence),
    id: row.id,
    payment: toPayment(row.payload),
    traits: row.traits ?? NO_TRAITS,
    evaluation: row.evaluation,
    evaluatedAt: row.evaluated_at,
    state: readState(row),
    updates: (row.updates ?? []).map(([status, eventSequence, amountMinor]) => ({
      status: status ?? undefined,
      eventSequence: eventSequence ?? undefined,
      amountMinor: BigInt(amountMinor),
    })),
  }));
}

export function saveTransactions(
  sql: Sql,
  organizationId: string,
  added: NewTransaction[],
): Promise<void> {
  return insertTransactions.run(sql, organizationId, added);
}

export async function saveUpdates(
  sql: Sql,
  organizationId: string,
  updates: NewUpdate[],
): Promise<void> {
  await insertUpdates.run(sql, organizationId, updates);
  for (const transaction of new Set(updates.map((update) => update.transaction))) {
    const state = STATE_COLUMNS.map(([, , read]) => read({ transaction }));
    await sql.query(SET_STATE, [organizationId, transaction.sequence, ...state]);
  }
}

function searchText({ body, senderAccount, receiverAccount }: Payment): string {
  const ids = [body.id, body.paymentReference, body.senderId, body.receiverId];
  const parties = [body.sender.name, body.receiver.name, senderAccount, receiverAccount];
  return foldText([...ids, ...parties].filter(Boolean).join('\n'));
}

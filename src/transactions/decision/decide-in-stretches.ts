import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Sql } from '../../platform/database/sql.js';
import type { TenantRuleset } from '../../rules/rulesets.js';
import { indexPayments } from '../history/history-index.js';
import type { Result, Submission } from './decided-transaction.js';
import type { Background, DecisionBatch, NewTransaction } from './decision-batch.js';
import { saveTransactions } from './decision.repository.js';

/** A shorter stretch is not worth its statements, and a longer would not fit a socket's buffer. */
const STRETCHES = { wanted: 3, minSize: 6, maxSize: 100 };

interface Work {
  ruleset: TenantRuleset;
  submissions: Submission[];
  /** One for each submission. */
  backgrounds: Background[];
}

/** Postgres stores one stretch of the batch while the next is evaluated. Await the writes. */
export async function decideInStretches(
  sql: Sql,
  batch: DecisionBatch,
  { ruleset, submissions, backgrounds }: Work,
): Promise<{ results: Result[]; writes: Promise<unknown>[] }> {
  const results: Result[] = [];
  const writes: Promise<unknown>[] = [];
  const size = stretchSize(submissions.length);
  for (let start = 0; start < submissions.length; start += size) {
    // A failure that comes meanwhile must be heard, or it would end the process.
    if (start > 0) await Promise.race([Promise.all(writes), nextTurn()]);
    const stored = batch.newTransactions.length;
    for (const submission of submissions.slice(start, start + size)) {
      results.push(batch.take(submission, backgrounds[results.length] as Background));
    }
    writes.push(write(sql, ruleset, batch.newTransactions.slice(stored)));
  }
  return { results, writes };
}

function stretchSize(batchSize: number): number {
  const { wanted, minSize, maxSize } = STRETCHES;
  return Math.min(Math.max(Math.ceil(batchSize / wanted), minSize), maxSize);
}

function write(
  sql: Sql,
  { organization, indexedFields }: TenantRuleset,
  added: NewTransaction[],
): Promise<unknown> {
  const transactions = added.map(({ transaction }) => transaction);
  return Promise.all([
    saveTransactions(sql, organization.id, added),
    indexPayments(sql, organization.id, indexedFields, transactions),
  ]);
}

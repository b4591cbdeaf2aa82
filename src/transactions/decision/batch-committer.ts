import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { advanceSequence, lockSequence } from '../../orgs/tenant-sequence.js';
import { Database } from '../../platform/database/database.js';
import type { Sql } from '../../platform/database/sql.js';
import { ApiError } from '../../platform/http/api-error.js';
import { IdempotencyRepository } from '../../platform/idempotency/idempotency.repository.js';
import { Rulesets, type TenantRuleset } from '../../rules/rulesets.js';
import type { Screening } from '../../screening/hit.js';
import type { NamedLists } from '../../screening/own/named-lists.js';
import { Screener } from '../../screening/screener.js';
import { findIdentities } from '../customer-identities.js';
import { HistoryCache } from '../history/history-cache.js';
import { indexPayments, markIndexed } from '../history/history-index.js';
import type { SequenceRange } from '../history/history.repository.js';
import type { WorkingHistory } from '../history/working-history.js';
import { toScreeningRequest } from '../screened-parties.js';
import type { Outcome, Submission } from './decided-transaction.js';
import { type Background, DecisionBatch, type NewTransaction } from './decision-batch.js';
import { DecisionHooks } from './decision-hooks.js';
import { findByExternalIds, saveTransactions, saveUpdates } from './decision.repository.js';

const MAX_RULESET_RELOADS = 10;
/** Postgres stores one stretch of a batch while the next is evaluated. More would not fit a socket's buffer. */
const STRETCH = 100;

export type Result = Outcome | ApiError;

/** Makes a batch part of a CSV run. */
export interface ImportStep {
  importId: string;
  /** Runs in the batch's commit. Throwing undoes the batch. */
  checkpoint(sql: Sql, results: Result[], taken: SequenceRange): Promise<void>;
}

interface Job {
  organizationId: string;
  ruleset: TenantRuleset;
  submissions: Submission[];
  /** One for each submission. */
  screenings: Screening[];
  lists: NamedLists;
  step: ImportStep | undefined;
}

interface Written {
  results: Result[];
  history: WorkingHistory;
  lastSequence: number;
}

/** Decides and stores a batch of one tenant's payments in one database transaction. */
@Injectable()
export class BatchCommitter {
  constructor(
    private readonly database: Database,
    private readonly rulesets: Rulesets,
    private readonly screener: Screener,
    private readonly historyCache: HistoryCache,
    private readonly idempotency: IdempotencyRepository,
    private readonly hooks: DecisionHooks,
  ) {}

  /** Resolves only once the results are durable. */
  async commit(
    organizationId: string,
    submissions: Submission[],
    step?: ImportStep,
  ): Promise<Result[]> {
    const requests = submissions.map(({ payment }) => toScreeningRequest(payment));
    let ruleset = await this.rulesets.lastKnown(organizationId);
    for (let reloads = 0; reloads < MAX_RULESET_RELOADS; reloads++) {
      const screenings = await this.screener.screen(ruleset, requests);
      const lists = await this.screener.namedLists(ruleset);
      const job = { organizationId, ruleset, submissions, screenings, lists, step };
      const written = await this.database.sqlTransaction((sql) => this.decideUnderLock(sql, job));
      if (written) {
        this.historyCache.checkIn(written.history, written.lastSequence);
        return written.results;
      }
      ruleset = await this.rulesets.reload(organizationId);
    }
    throw ApiError.unavailable('rules_changing', 'The rules keep changing. Send it again shortly.');
  }

  /** Undefined when the ruleset or the lists are out of date. They are reloaded with the lock released. */
  private async decideUnderLock(sql: Sql, job: Job): Promise<Written | undefined> {
    const { organizationId, ruleset, submissions } = job;
    const payments = submissions.map(({ payment }) => payment);
    const keys = submissions.flatMap(({ idempotency }) => idempotency ?? []);
    const externalIds = payments.map(({ body }) => body.id);
    const [{ lastSequence, rulesetVersion }, records, transactions, identities] = await Promise.all(
      [
        lockSequence(sql, organizationId),
        this.idempotency.find(sql, organizationId, keys),
        findByExternalIds(sql, organizationId, externalIds),
        findIdentities(sql, ruleset.organization, payments),
      ],
    );
    if (rulesetVersion !== ruleset.version) return undefined;
    if (!job.screenings.every((screening) => this.screener.isCurrent(screening))) return undefined;

    const history = await this.historyCache.checkOut(sql, organizationId, ruleset, lastSequence);
    await history.loadFor(sql, payments);

    const now = new Date();
    const lists = job.lists.at({ rulesetVersion, time: now });
    const batch = new DecisionBatch({
      lastSequence,
      ruleset,
      history,
      lists,
      transactions,
      records,
      now,
    });
    const backgrounds = job.screenings.map((screening, index) => ({
      screening,
      identity: identities[index],
    }));
    const results = await this.decideAndWrite(sql, job, batch, backgrounds);
    return { results, history, lastSequence: batch.lastSequence };
  }

  private async decideAndWrite(
    sql: Sql,
    job: Job,
    batch: DecisionBatch,
    backgrounds: Background[],
  ): Promise<Result[]> {
    const sequenceBefore = batch.lastSequence;
    const results: Result[] = [];
    const writes: Promise<unknown>[] = [];
    for (let start = 0; start < job.submissions.length; start += STRETCH) {
      // A failure that comes meanwhile must be heard, or it would end the process.
      if (start > 0) await Promise.race([Promise.all(writes), nextTurn()]);
      const stored = batch.newTransactions.length;
      for (const submission of job.submissions.slice(start, start + STRETCH)) {
        results.push(batch.take(submission, backgrounds[results.length] as Background));
      }
      writes.push(writeTransactions(sql, job, batch.newTransactions.slice(stored)));
    }
    await Promise.all([
      ...writes,
      this.writeRest(sql, job, batch),
      job.step?.checkpoint(sql, results, [sequenceBefore, batch.lastSequence]),
    ]);
    return results;
  }

  private async writeRest(
    sql: Sql,
    { organizationId, ruleset, step }: Job,
    batch: DecisionBatch,
  ): Promise<void> {
    const { newTransactions, newUpdates, newRecords, lastSequence } = batch;
    const transactions = newTransactions.map(({ transaction }) => transaction);
    const decisions = {
      organization: ruleset.organization,
      transactions,
      importId: step?.importId,
    };
    await Promise.all([
      this.idempotency.insert(sql, organizationId, newRecords),
      saveUpdates(sql, organizationId, newUpdates),
      markIndexed(sql, organizationId, ruleset.indexedFields, lastSequence),
      advanceSequence(sql, organizationId, lastSequence),
      ...this.hooks.listeners.map((listener) => listener.onDecided(sql, decisions)),
    ]);
  }
}

function writeTransactions(
  sql: Sql,
  { organizationId, ruleset }: Job,
  added: NewTransaction[],
): Promise<unknown> {
  const transactions = added.map(({ transaction }) => transaction);
  return Promise.all([
    saveTransactions(sql, organizationId, added),
    indexPayments(sql, organizationId, ruleset.indexedFields, transactions),
  ]);
}

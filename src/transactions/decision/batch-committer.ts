import { setImmediate as nextTurn } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { advanceSequence, lockSequence } from '../../orgs/tenant-sequence.js';
import { Turns } from '../../platform/batching/turns.js';
import { Database } from '../../platform/database/database.js';
import type { Sql } from '../../platform/database/sql.js';
import { ApiError } from '../../platform/http/api-error.js';
import { IdempotencyRepository } from '../../platform/idempotency/idempotency.repository.js';
import { Rulesets, type TenantRuleset } from '../../rules/rulesets.js';
import type { Screening } from '../../screening/hit.js';
import type { NamedLists } from '../../screening/own/named-lists.js';
import { Screener } from '../../screening/screener.js';
import { findIdentities } from '../customer-identities.js';
import { type CheckedOut, HistoryCache } from '../history/history-cache.js';
import { markIndexed } from '../history/history-index.js';
import type { SequenceRange } from '../history/history.repository.js';
import { toScreeningRequest } from '../screened-parties.js';
import { decideInStretches } from './decide-in-stretches.js';
import type { Result, Submission } from './decided-transaction.js';
import { DecisionBatch } from './decision-batch.js';
import { DecisionHooks } from './decision-hooks.js';
import { findByExternalIds, saveUpdates } from './decision.repository.js';

const MAX_RULESET_RELOADS = 10;

/** Makes a batch part of a CSV run. */
export interface ImportStep {
  importId: string;
  /** Throwing here stops the batch before it has touched the tenant's cached history. */
  begin(sql: Sql): Promise<void>;
  /** Runs in the batch's commit. Throwing undoes the batch, and that history is read anew. */
  checkpoint(sql: Sql, results: Result[], taken: SequenceRange): Promise<void>;
}

export interface CommitOptions {
  step?: ImportStep;
  /** Those that wait for the next batch. Their history is made ready while Postgres writes. */
  upNext?: () => Submission[];
  /** Awaited under the tenant's lock, before the batch's longest work, so it must be brief. */
  giveWay?: () => Promise<void>;
}

interface Job extends CommitOptions {
  organizationId: string;
  ruleset: TenantRuleset;
  submissions: Submission[];
  /** One for each submission. */
  screenings: Screening[];
  lists: NamedLists;
}

interface Written {
  results: Result[];
  checkIn: () => void;
}

/** Decides and stores a batch of one tenant's payments in one database transaction. */
@Injectable()
export class BatchCommitter {
  private readonly turns = new Turns();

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
    options: CommitOptions,
  ): Promise<Result[]> {
    const requests = submissions.map(({ payment }) => toScreeningRequest(payment));
    let ruleset = await this.rulesets.lastKnown(organizationId);
    for (let reloads = 0; reloads < MAX_RULESET_RELOADS; reloads++) {
      const screenings = await this.screener.screen(ruleset, requests);
      const lists = await this.screener.namedLists(ruleset);
      const job = { organizationId, ruleset, submissions, screenings, lists, ...options };
      // Imported and live batches take turns, so that each finds the history that the other left.
      const results = await this.turns.take(organizationId, () => this.attempt(job));
      if (results) return results;
      ruleset = await this.rulesets.reload(organizationId);
    }
    throw ApiError.unavailable('rules_changing', 'The rules keep changing. Send it again shortly.');
  }

  /** Undefined when the ruleset or the lists are out of date. They are reloaded with the lock released. */
  private async attempt(job: Job): Promise<Result[] | undefined> {
    const written = await this.database.sqlTransaction((sql) => this.decideUnderLock(sql, job));
    written?.checkIn();
    return written?.results;
  }

  private async decideUnderLock(sql: Sql, job: Job): Promise<Written | undefined> {
    const { organizationId, ruleset, submissions } = job;
    const payments = submissions.map(({ payment }) => payment);
    const keys = submissions.flatMap(({ idempotency }) => idempotency ?? []);
    const externalIds = payments.map(({ body }) => body.id);
    const upcoming = { organizationId, ruleset, payments };
    const [sequence, records, transactions, identities, ahead] = await Promise.all([
      lockSequence(sql, organizationId),
      this.idempotency.find(sql, organizationId, keys),
      findByExternalIds(sql, organizationId, externalIds),
      findIdentities(sql, ruleset.organization, payments),
      this.historyCache.readAhead(sql, upcoming),
      job.step?.begin(sql),
    ]);
    // Those that it would give way to may be waiting for this very connection.
    if (!this.database.hasWaiters) await job.giveWay?.();
    const { lastSequence, rulesetVersion } = sequence;
    if (rulesetVersion !== ruleset.version) return undefined;
    if (!job.screenings.every((screening) => this.screener.isCurrent(screening))) return undefined;

    const checkedOut = await this.historyCache.checkOut(sql, upcoming, lastSequence, ahead);
    const now = new Date();
    const lists = job.lists.at({ rulesetVersion, time: now });
    const { history } = checkedOut;
    const start = { lastSequence, ruleset, history, lists, transactions, records, now };
    const batch = new DecisionBatch(start);
    const backgrounds = job.screenings.map((screening, index) => ({
      screening,
      identity: identities[index],
    }));
    const { results, writes } = await decideInStretches(sql, batch, { ...job, backgrounds });
    const [checkIn] = await Promise.all([
      this.handOverHistory(job, checkedOut, batch.lastSequence),
      ...writes,
      this.writeRest(sql, job, batch),
      job.step?.checkpoint(sql, results, [lastSequence, batch.lastSequence]),
    ]);
    return { results, checkIn };
  }

  /** To the next batch. The writes go out first, so that Postgres works meanwhile. */
  private async handOverHistory(
    job: Job,
    checkedOut: CheckedOut,
    lastSequence: number,
  ): Promise<() => void> {
    await nextTurn();
    const upNext = job.upNext?.().map(({ payment }) => payment) ?? [];
    return this.historyCache.prepareCheckIn(checkedOut, lastSequence, upNext);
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

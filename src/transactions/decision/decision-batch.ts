import { randomUUID } from 'node:crypto';
import { orderedUuid } from '../../platform/database/ordered-uuid.js';
import type { ApiError } from '../../platform/http/api-error.js';
import { keyReused } from '../../platform/idempotency/idempotency-key.js';
import type { IdempotencyRecord } from '../../platform/idempotency/idempotency.repository.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import { assess, remember } from '../../rules/engine/assess.js';
import { convertToBase } from '../../rules/engine/conversion.js';
import type { ListMembership } from '../../rules/engine/custom/list-membership.js';
import type { CustomerIdentity } from '../../rules/engine/customer-identity.js';
import type { History } from '../../rules/engine/facts.js';
import { keysOf } from '../../rules/engine/history/subjects.js';
import type { TenantRuleset } from '../../rules/rulesets.js';
import type { Screening } from '../../screening/hit.js';
import { toPastPayment } from '../history/to-past-payment.js';
import type {
  DecidedTransaction,
  IssuedChallenge,
  Outcome,
  Submission,
} from './decided-transaction.js';
import {
  currentStatus,
  findConflict,
  fullAmount,
  isNews,
  messageOf,
  messagesOf,
} from './lifecycle.js';

export interface NewTransaction {
  transaction: DecidedTransaction;
  submission: Submission;
}

export interface NewUpdate {
  sequence: number;
  transaction: DecidedTransaction;
  submission: Submission;
}

/** What was looked up about a payment's parties. */
export interface Background {
  screening: Screening;
  identity: CustomerIdentity | undefined;
}

export interface BatchStart {
  lastSequence: number;
  ruleset: TenantRuleset;
  history: History;
  lists: ListMembership;
  /** What is stored under the batch's ids and idempotency keys. */
  transactions: DecidedTransaction[];
  records: IdempotencyRecord[];
  now: Date;
}

/** Takes submissions in order, each seeing those before it, and gathers what is to be written. */
export class DecisionBatch {
  readonly newTransactions: NewTransaction[] = [];
  readonly newUpdates: NewUpdate[] = [];
  readonly newRecords: IdempotencyRecord[] = [];
  lastSequence: number;
  private readonly byExternalId: Map<string, DecidedTransaction>;
  private readonly fingerprints: Map<string, string>;

  constructor(private readonly start: BatchStart) {
    this.lastSequence = start.lastSequence;
    this.byExternalId = new Map(start.transactions.map((known) => [known.payment.body.id, known]));
    this.fingerprints = new Map(start.records.map((one) => [scopedKey(one), one.fingerprint]));
  }

  take(submission: Submission, background: Background): Outcome | ApiError {
    const { idempotency, payment } = submission;
    const known = this.byExternalId.get(payment.body.id);
    const earlier = idempotency && this.fingerprints.get(scopedKey(idempotency));
    if (earlier !== undefined) {
      const isRepeat = known && earlier === idempotency?.fingerprint;
      return isRepeat ? { transaction: known, replayed: true, isNew: false } : keyReused();
    }

    const sequenceBefore = this.lastSequence;
    const conflict = known && this.update(known, submission);
    if (conflict) return conflict;
    const transaction = known ?? this.decide(submission, background);
    if (idempotency) {
      this.fingerprints.set(scopedKey(idempotency), idempotency.fingerprint);
      this.newRecords.push({ ...idempotency, outcome: transaction.id });
    }
    return { transaction, replayed: false, isNew: this.lastSequence > sequenceBefore };
  }

  private decide(submission: Submission, background: Background): DecidedTransaction {
    const { history, ruleset, lists, now } = this.start;
    const { payment } = submission;
    const { screening, identity } = background;
    const accepted = { id: orderedUuid(now), sequence: ++this.lastSequence, payment };
    const { evaluation, conversion, traits } = assess(accepted, history, ruleset, {
      listHits: screening.hits,
      identity,
      lists,
    });
    // Nobody is there to answer a challenge for an imported payment.
    if (submission.importId && evaluation.decision === 'CHALLENGE') evaluation.decision = 'REVIEW';
    const challenge = evaluation.decision === 'CHALLENGE' ? this.newChallenge() : undefined;
    const transaction: DecidedTransaction = {
      id: accepted.id,
      sequence: accepted.sequence,
      payment,
      traits,
      evaluation: Object.assign(evaluation, { screening, identity, challenge }),
      evaluatedAt: now,
      state: {
        amountMinor: payment.amountMinor,
        baseAmountMinor: conversion?.baseAmountMinor,
        baseCurrency: ruleset.policy.baseCurrency,
        lifecycleStatus: payment.body.lifecycleStatus,
        finalDecision: evaluation.decision,
        stoppedByAnalyst: false,
      },
      updates: [],
    };
    this.byExternalId.set(payment.body.id, transaction);
    this.newTransactions.push({ transaction, submission });
    return transaction;
  }

  private newChallenge(): IssuedChallenge {
    const { now, ruleset } = this.start;
    const lifetimeMs = ruleset.organization.challengeExpiresInSeconds * SECOND_MS;
    return { id: randomUUID(), expiresAt: new Date(now.getTime() + lifetimeMs).toISOString() };
  }

  /** Applies a later message about a known id. The first decision stands. */
  private update(transaction: DecidedTransaction, submission: Submission): ApiError | undefined {
    const known = messagesOf(transaction);
    const message = messageOf(submission.payment);
    const conflict = findConflict(transaction.payment, known, submission.payment);
    if (conflict || !isNews(message, known)) return conflict;

    const { history, ruleset } = this.start;
    const { state } = transaction;
    transaction.updates.push(message);
    state.lifecycleStatus = currentStatus([...known, message]);
    if (message.amountMinor > fullAmount(known)) {
      state.amountMinor = message.amountMinor;
      state.baseAmountMinor = convertToBase(submission.payment, ruleset.policy)?.baseAmountMinor;
      state.baseCurrency = ruleset.policy.baseCurrency;
    }
    this.newUpdates.push({ sequence: ++this.lastSequence, transaction, submission });
    const keys = keysOf(transaction.payment, ruleset.indexedFields);
    remember(history, keys, toPastPayment(transaction, ruleset.policy.baseCurrency));
    return undefined;
  }
}

function scopedKey({ scope, key }: { scope: string; key: string }): string {
  return `${scope}\n${key}`;
}

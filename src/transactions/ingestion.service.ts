import { Injectable } from '@nestjs/common';
import stringify from 'safe-stable-stringify';
import { sha256 } from '../platform/crypto/tokens.js';
import { Database } from '../platform/database/database.js';
import { refuseIfAny } from '../platform/http/api-error.js';
import { Metrics } from '../platform/metrics/metrics.js';
import { SECOND_MS } from '../platform/time/durations.js';
import type { PaymentBody } from '../rules/engine/payment-body.js';
import { toPayment } from '../rules/engine/payment.js';
import { LoadedLists } from '../screening/lists/loaded-lists.js';
import { checkTransaction } from './body/check-transaction.js';
import type { TransactionRequest } from './body/transaction.request.js';
import { BatchCommitter, type ImportStep } from './decision/batch-committer.js';
import type { Outcome, Result, Submission } from './decision/decided-transaction.js';
import { DecisionQueue } from './decision/decision-queue.js';
import { findByExternalIds } from './decision/decision.repository.js';
import { findConflict, isNews, messageOf, messagesOf } from './decision/lifecycle.js';
import { SenderIdentifiers } from './sender-identifiers.js';

/** A lifecycle update counts as new. */
export type Prospect = 'new' | 'resend' | 'conflict';

export interface Idempotency {
  scope: string;
  key: string;
  /** Of the request as it was sent, where that was not the canonical body. */
  fingerprint?: string;
}

/** The one way in for payments, wherever they come from. */
@Injectable()
export class IngestionService {
  constructor(
    private readonly identifiers: SenderIdentifiers,
    private readonly lists: LoadedLists,
    private readonly queue: DecisionQueue,
    private readonly committer: BatchCommitter,
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  async decide(
    organizationId: string,
    request: TransactionRequest,
    idempotency?: Idempotency,
  ): Promise<Outcome> {
    const startMs = performance.now();
    refuseIfAny(checkTransaction(request, Date.now()));
    const submission = this.prepare(organizationId, request);
    submission.idempotency = idempotency && {
      ...idempotency,
      fingerprint: idempotency.fingerprint ?? sha256(submission.payload),
    };
    try {
      return await this.queue.submit(organizationId, submission);
    } finally {
      this.metrics.decisionSeconds.observe((performance.now() - startMs) / SECOND_MS);
    }
  }

  /** Decides a CSV run's rows, which are checked already, in one commit with its checkpoint. */
  decideImported(
    organizationId: string,
    requests: TransactionRequest[],
    step: ImportStep,
  ): Promise<Result[]> {
    const submissions = requests.map((request) =>
      this.prepare(organizationId, request, step.importId),
    );
    return this.committer.commit(organizationId, submissions, { step });
  }

  /** What each would meet if it were sent now. It stores nothing. */
  async foresee(organizationId: string, requests: TransactionRequest[]): Promise<Prospect[]> {
    const ids = requests.map(({ id }) => id);
    const stored = await findByExternalIds(this.database.sql, organizationId, ids);
    const byId = new Map(stored.map((known) => [known.payment.body.id, known]));
    return requests.map((request) => {
      const known = byId.get(request.id);
      if (!known) return 'new';
      const [payment, messages] = [toPayment(request), messagesOf(known)];
      if (findConflict(known.payment, messages, payment)) return 'conflict';
      return isNews(messageOf(payment), messages) ? 'new' : 'resend';
    });
  }

  /** The body that each known id first came with. */
  async firstMessages(organizationId: string, ids: string[]): Promise<Map<string, PaymentBody>> {
    const stored = await findByExternalIds(this.database.sql, organizationId, ids);
    return new Map(stored.map(({ payment }) => [payment.body.id, payment.body]));
  }

  private prepare(
    organizationId: string,
    request: TransactionRequest,
    importId?: string,
  ): Submission {
    const { body, identifiers } = this.identifiers.protect(organizationId, request);
    this.lists.lookAhead(body.sender.name);
    this.lists.lookAhead(body.receiver.name);
    // Sorted keys make the fingerprint the same however the caller wrote the JSON. Imports have none.
    const payload = importId ? JSON.stringify(body) : stringify(body);
    return { payment: toPayment(body), payload, identifiers, importId };
  }
}

import { Injectable } from '@nestjs/common';
import stringify from 'safe-stable-stringify';
import { sha256 } from '../platform/crypto/tokens.js';
import { refuseIfAny } from '../platform/http/api-error.js';
import { toPayment } from '../rules/engine/payment.js';
import { LoadedLists } from '../screening/lists/loaded-lists.js';
import { checkTransaction } from './body/check-transaction.js';
import type { TransactionRequest } from './body/transaction.request.js';
import type { Outcome } from './decision/decided-transaction.js';
import { DecisionQueue } from './decision/decision-queue.js';
import { SenderIdentifiers } from './sender-identifiers.js';

/** The one way in for payments, wherever they come from. */
@Injectable()
export class IngestionService {
  constructor(
    private readonly identifiers: SenderIdentifiers,
    private readonly lists: LoadedLists,
    private readonly queue: DecisionQueue,
  ) {}

  async decide(
    organizationId: string,
    request: TransactionRequest,
    idempotency?: { scope: string; key: string },
  ): Promise<Outcome> {
    refuseIfAny(checkTransaction(request, Date.now()));
    const { body, identifiers } = this.identifiers.protect(organizationId, request);
    this.lists.lookAhead(body.sender.name);
    this.lists.lookAhead(body.receiver.name);
    // Keys are sorted, so the fingerprint does not depend on how the caller wrote the JSON.
    const payload = stringify(body);
    return this.queue.submit(organizationId, {
      payment: toPayment(body),
      payload,
      identifiers,
      idempotency: idempotency && { ...idempotency, fingerprint: sha256(payload) },
    });
  }
}

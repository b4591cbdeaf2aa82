import { Injectable } from '@nestjs/common';
import { takeSequence } from '../../orgs/tenant-sequence.js';
import type { Author } from '../../platform/audit/audit-entry.js';
import { Audit } from '../../platform/audit/audit.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Decision, Transaction } from '../../platform/database/generated/client.js';
import { callbackEvent } from '../../platform/outbox/callback-event.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { DecisionHooks } from '../decision/decision-hooks.js';

export type Settled = Extract<Decision, 'ALLOW' | 'BLOCK'>;

const ACTIONS = {
  ALLOW: 'payment.released',
  BLOCK: 'payment.stopped',
  REVIEW: 'payment.sent_to_review',
};

const WORDING: Record<Decision, [status: string, description: string]> = {
  ALLOW: ['approved', 'The payment may proceed.'],
  BLOCK: ['rejected', 'The payment must not proceed.'],
  REVIEW: ['pending', 'The payment stays on hold.'],
  CHALLENGE: ['pending', 'The payment stays on hold.'],
};

/** Moves held payments. Callers hold the tenant's lock, and read the payment under it. */
@Injectable()
export class HeldPayments {
  constructor(
    private readonly hooks: DecisionHooks,
    private readonly outbox: Outbox,
    private readonly audit: Audit,
  ) {}

  /** The database takes one settlement for a payment, so a second outcome cannot be stored. */
  async move(
    tx: PrismaTransaction,
    author: Author,
    payment: Transaction,
    to: Settled | 'REVIEW',
  ): Promise<Transaction> {
    const { organizationId, id } = payment;
    if (to !== 'REVIEW') {
      const sequence = await takeSequence(tx, organizationId);
      await tx.settlement.create({
        data: { organizationId, sequence, transactionId: id, decision: to },
      });
    }
    const moved = await tx.transaction.update({
      where: { organizationId_id: { organizationId, id } },
      data: { finalDecision: to },
    });
    await this.audit.record(tx, author, {
      action: ACTIONS[to],
      target: ['transaction', id],
      before: { finalDecision: payment.finalDecision },
      after: { finalDecision: to },
    });
    return moved;
  }

  /** Settles a payment in review, and tells the tenant's backend unless it was imported. */
  async decideReview(
    tx: PrismaTransaction,
    analyst: Author,
    payment: Transaction,
    to: Settled,
  ): Promise<void> {
    const settled = await this.move(tx, analyst, payment, to);
    if (settled.importId) return;
    if (await this.hooks.outcomeAnnouncer?.announce(tx, settled)) return;
    const event = callbackEvent('transaction.review_outcome', settled.id, outcomeFields(settled));
    await this.outbox.publish(tx, settled.organizationId, event);
  }
}

/** A customer may come to see these, so they say what happened and never why. */
export function outcomeFields(payment: Transaction): object {
  const { id: transactionId, externalId, customerId, finalDecision: decision } = payment;
  const [status, description] = WORDING[decision];
  return {
    description,
    transactionId,
    transactionReference: externalId,
    customerId,
    status,
    decision,
  };
}

import type { Decision } from '../../platform/database/generated/enums.js';
import type { ApiError } from '../../platform/http/api-error.js';
import type { IdempotencyRecord } from '../../platform/idempotency/idempotency.repository.js';
import type { CustomerIdentity } from '../../rules/engine/customer-identity.js';
import type { Evaluation } from '../../rules/engine/evaluate.js';
import type { PaymentTraits } from '../../rules/engine/history/traits.js';
import type { LifecycleStatus } from '../../rules/engine/payment-body.js';
import type { Payment } from '../../rules/engine/payment.js';
import type { Screening } from '../../screening/hit.js';
import type { LifecycleMessage } from './lifecycle.js';

/** A payment with everything done that needs no history, so that the lock is held briefly. */
export interface Submission {
  payment: Payment;
  /** The body as JSON. */
  payload: string;
  identifiers: string | undefined;
  idempotency?: Omit<IdempotencyRecord, 'outcome'>;
  /** The CSV run that it comes from. */
  importId?: string;
}

/** The part of a transaction that later messages can change. */
export interface TransactionState {
  amountMinor: bigint;
  baseAmountMinor: bigint | undefined;
  baseCurrency: string;
  lifecycleStatus: LifecycleStatus | undefined;
  finalDecision: Decision;
  stoppedByAnalyst: boolean;
}

export interface IssuedChallenge {
  id: string;
  expiresAt: string;
}

/** What the first answer is made from. It is never rewritten. */
export type StoredEvaluation = Evaluation & {
  challenge?: IssuedChallenge;
  screening?: Screening;
  identity?: CustomerIdentity;
};

export interface DecidedTransaction {
  sequence: number;
  id: string;
  /** As first received. */
  payment: Payment;
  traits: PaymentTraits;
  evaluation: StoredEvaluation;
  evaluatedAt: Date;
  state: TransactionState;
  updates: LifecycleMessage[];
}

export interface Outcome {
  transaction: DecidedTransaction;
  /** Whether the idempotency key had been used before. */
  replayed: boolean;
  /** Whether it added a transaction or a lifecycle update. */
  isNew: boolean;
}

export type Result = Outcome | ApiError;

import { type Conversion, convertToBase } from './conversion.js';
import { type Evaluation, evaluate } from './evaluate.js';
import { Facts, type History, type LookedUp } from './facts.js';
import { fateOf, isTrusted, type PastPayment } from './history/past-payment.js';
import { type HistoryKey, keysOf } from './history/subjects.js';
import { type PaymentTraits, traitsOf } from './history/traits.js';
import type { Payment } from './payment.js';
import type { Ruleset } from './ruleset.js';

/** A payment with its id and its place in the order of acceptance. */
export interface Accepted {
  id: string;
  sequence: number;
  payment: Payment;
}

export interface Assessment {
  evaluation: Evaluation;
  conversion: Conversion | undefined;
  traits: PaymentTraits;
}

/** Adds a new payment to the history and evaluates it, so that the next payment sees it. */
export function assess(
  accepted: Accepted,
  history: History,
  ruleset: Ruleset,
  lookedUp: LookedUp,
): Assessment {
  const { payment } = accepted;
  const conversion = convertToBase(payment, ruleset.policy);
  const facts = new Facts(payment, conversion, history, ruleset.policy, lookedUp);
  const traits = traitsOf(payment, facts);
  const keys = keysOf(payment, ruleset.indexedFields);
  // It counts in its own windows, but is no part of the past that it is compared with.
  const attempt = attemptOf(accepted, traits, conversion?.baseAmountMinor);
  remember(history, keys, attempt);

  const evaluation = evaluate(payment, facts, ruleset);
  const { lifecycleStatus } = payment.body;
  if (isTrusted({ finalDecision: evaluation.decision, lifecycleStatus })) {
    remember(history, keys, { ...attempt, trusted: true });
  }
  return { evaluation, conversion, traits };
}

/** A timeline that is not in memory gets the payment when it is loaded. */
export function remember(history: History, keys: HistoryKey[], payment: PastPayment): void {
  const kept = history.keep?.(payment) ?? payment;
  for (const { key, value } of keys) {
    history.get(key)?.put(value === undefined ? kept : { ...kept, value });
  }
}

/** A payment as history sees it before it is trusted. */
export function attemptOf(
  { id, sequence, payment }: Accepted,
  traits: PaymentTraits,
  baseAmountMinor: bigint | undefined,
): PastPayment {
  return {
    id,
    sequence,
    timeMs: payment.timeMs,
    baseAmountMinor,
    senderAccount: payment.senderAccount,
    receiverAccount: payment.receiverAccount,
    deviceId: payment.body.device?.deviceId || undefined,
    channel: payment.body.channel.toUpperCase(),
    traits,
    trusted: false,
    fate: fateOf(payment.body),
  };
}

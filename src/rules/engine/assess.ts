import { type Conversion, convertToBase } from './conversion.js';
import { type Evaluation, evaluate } from './evaluate.js';
import { Facts, type History, type LookedUp } from './facts.js';
import { isTrusted, type PastPayment } from './history/past-payment.js';
import { keysOf } from './history/subjects.js';
import type { Payment } from './payment.js';
import type { Ruleset } from './ruleset.js';

export interface Assessment {
  evaluation: Evaluation;
  conversion: Conversion | undefined;
}

/** Adds a new payment to the history and evaluates it, so that the next payment sees it. */
export function assess(
  payment: Payment,
  sequence: number,
  history: History,
  ruleset: Ruleset,
  lookedUp: LookedUp,
): Assessment {
  const conversion = convertToBase(payment, ruleset.policy);
  const keys = keysOf(payment, ruleset.indexedFields);
  // It counts in its own windows, but is no part of the past that it is compared with.
  const attempt = attemptOf(payment, sequence, conversion?.baseAmountMinor);
  remember(history, keys, attempt);

  const facts = new Facts(payment, conversion, history, ruleset.policy, lookedUp);
  const evaluation = evaluate(payment, facts, ruleset);
  if (isTrusted(evaluation.decision, payment.body.lifecycleStatus)) {
    remember(history, keys, { ...attempt, trusted: true });
  }
  return { evaluation, conversion };
}

/** A timeline that is not in memory gets the payment when it is loaded. */
export function remember(history: History, keys: string[], payment: PastPayment): void {
  for (const key of keys) history.get(key)?.put(payment);
}

/** A payment as history sees it before it is trusted. */
export function attemptOf(
  payment: Payment,
  sequence: number,
  baseAmountMinor?: bigint,
): PastPayment {
  return {
    sequence,
    timeMs: payment.timeMs,
    baseAmountMinor,
    senderAccount: payment.senderAccount,
    receiverAccount: payment.receiverAccount,
    deviceId: payment.body.device?.deviceId || undefined,
    channel: payment.body.channel,
    trusted: false,
  };
}

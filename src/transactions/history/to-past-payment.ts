import { isTrusted, type PastPayment } from '../../rules/engine/history/past-payment.js';
import { attemptOf } from '../../rules/engine/assess.js';
import type { Payment } from '../../rules/engine/payment.js';
import type { TransactionState } from '../decision/decided-transaction.js';

export interface StoredPayment {
  sequence: number;
  payment: Payment;
  state: TransactionState;
}

export function toPastPayment(
  { sequence, payment, state }: StoredPayment,
  baseCurrency: string,
): PastPayment {
  const baseAmountMinor = amountIn(baseCurrency, payment.body.currency, state);
  const trusted = isTrusted(state.finalDecision, state.lifecycleStatus);
  return { ...attemptOf(payment, sequence, baseAmountMinor), trusted };
}

/** After a change of base currency, an amount converted to the old one is not counted in the new. */
export function amountIn(
  baseCurrency: string,
  currency: string,
  state: TransactionState,
): bigint | undefined {
  if (currency === baseCurrency) return state.amountMinor;
  return state.baseCurrency === baseCurrency ? state.baseAmountMinor : undefined;
}

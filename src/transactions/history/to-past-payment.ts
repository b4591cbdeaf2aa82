import { type Accepted, attemptOf } from '../../rules/engine/assess.js';
import { fateOf, isTrusted, type PastPayment } from '../../rules/engine/history/past-payment.js';
import type { PaymentTraits } from '../../rules/engine/history/traits.js';
import type { TransactionState } from '../decision/decided-transaction.js';

export interface StoredPayment extends Accepted {
  traits: PaymentTraits;
  state: TransactionState;
}

export function toPastPayment(stored: StoredPayment, baseCurrency: string): PastPayment {
  const { payment, traits, state } = stored;
  const attempt = attemptOf(stored, traits, amountIn(baseCurrency, payment.body.currency, state));
  return { ...attempt, trusted: isTrusted(state), fate: fateOf(state) };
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

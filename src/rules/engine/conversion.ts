import type { Decimal } from 'decimal.js';
import { Exact, roundedMinorUnits } from '../../platform/money/money.js';
import type { Payment } from './payment.js';
import type { Policy } from './policy.js';

export type Rates = Pick<Policy, 'baseCurrency' | 'fxRates'>;

export interface Conversion {
  baseAmountMinor: bigint;
  /** Absent when the payment was already in the base currency. */
  basis?: { source: string; rate: string };
}

const RATE_DIGITS = 12;
const MAX_BASE_AMOUNT_MINOR = 10n ** 30n;

/** The payment's worth in the base currency: by its own evidence, else by the organization's rate. */
export function convertToBase(payment: Payment, policy: Rates): Conversion | undefined {
  const { amount, currency } = payment.body;
  if (currency === policy.baseCurrency) return { baseAmountMinor: payment.amountMinor };
  const found = findBaseAmount(payment, policy);
  if (!found) return undefined;
  const [source, baseAmount] = found;
  const baseAmountMinor = roundedMinorUnits(baseAmount, policy.baseCurrency);
  // Only a nonsensical rate gives this much, so it is treated as no rate.
  if (baseAmountMinor > MAX_BASE_AMOUNT_MINOR) return undefined;
  const rate = baseAmount.dividedBy(amount).toSignificantDigits(RATE_DIGITS).toFixed();
  return { baseAmountMinor, basis: { source, rate } };
}

function findBaseAmount({ body }: Payment, policy: Rates): [string, Decimal] | undefined {
  const amount = new Exact(body.amount);
  for (const side of ['settlement', 'destination'] as const) {
    const leg = body.monetaryContext?.[side];
    if (leg?.currency === policy.baseCurrency && leg.amount) {
      return [`monetaryContext.${side}`, new Exact(leg.amount)];
    }
  }
  const fx = body.monetaryContext?.fx;
  if (fx?.baseCurrency === body.currency && fx.quoteCurrency === policy.baseCurrency) {
    return ['monetaryContext.fx', amount.times(fx.rate)];
  }
  if (fx?.baseCurrency === policy.baseCurrency && fx.quoteCurrency === body.currency) {
    return ['monetaryContext.fx', amount.dividedBy(fx.rate)];
  }
  const rate = policy.fxRates[body.currency];
  return rate === undefined ? undefined : ['fxRates', amount.times(rate)];
}

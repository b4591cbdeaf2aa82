import type { MonetaryContext } from '../../engine/payment-body.js';
import type { Payment } from '../../engine/payment.js';
import type { Policy } from '../../engine/policy.js';
import { control } from '../control.js';
import { minPercent } from '../parameters.js';

// These are comparisons within a tolerance, which move no money, so floats will do.
export const inconsistentExchange = control({
  id: 'inconsistent_exchange',
  version: 1,
  name: 'Inconsistent rate or fees',
  purpose:
    'Amounts that the stated rate and fees do not explain, a rate far from your own, or fees that ' +
    'take much of the payment. Each can hide value moving across a border.',
  family: 'cross_border',
  tier: 'recommended',
  severity: 40,
  action: 'ALERT',
  needsRate: false,
  parameters: {
    amountPercent: minPercent('Arriving amount off by more than, in percent', 3),
    ratePercent: minPercent('Rate off your own by more than, in percent', 25),
    feePercent: minPercent('Fees above, in percent of the amount', 25),
  },
  compile: ({ amountPercent, ratePercent, feePercent }) => ({
    needs: [],
    test: (payment, { policy }) => {
      const context = payment.body.monetaryContext;
      if (!context) return undefined;
      return (
        unexplainedAmount(payment, context, amountPercent) ??
        unusualRate(context, policy, ratePercent) ??
        highFees(payment, context, feePercent)
      );
    },
  }),
});

/** What one unit of `from` buys of `to`, by the payment's own rate. */
function rateOf({ fx }: MonetaryContext, from: string, to: string): number | undefined {
  if (from === to) return 1;
  if (fx?.baseCurrency === from && fx.quoteCurrency === to) return Number(fx.rate);
  return fx?.baseCurrency === to && fx.quoteCurrency === from ? 1 / Number(fx.rate) : undefined;
}

/** Leaves out a fee in a third currency. */
function feesIn(currency: string, context: MonetaryContext): number {
  return (context.fees ?? []).reduce(
    (sum, fee) => sum + Number(fee.amount) * (rateOf(context, fee.currency, currency) ?? 0),
    0,
  );
}

function unexplainedAmount(
  { body }: Payment,
  context: MonetaryContext,
  percent: number,
): string | undefined {
  const { amount, currency } = context.destination ?? {};
  const rate = currency && rateOf(context, body.currency, currency);
  if (!amount || !currency || !rate) return undefined;
  // Fees may come out of the payment or on top of it, so anything between the two is right.
  const most = body.amount * rate;
  const least = most - feesIn(currency, context);
  const gap = Math.max(Number(amount) - most, least - Number(amount));
  if (gap * 100 <= most * percent) return undefined;
  return `${currency} ${amount} arrives, where the amount and rate give ${currency} ${most.toFixed(2)} before fees.`;
}

function unusualRate(
  context: MonetaryContext,
  policy: Policy,
  percent: number,
): string | undefined {
  const { baseCurrency, fxRates } = policy;
  const foreign = [context.fx?.baseCurrency, context.fx?.quoteCurrency].find(
    (code) => code !== baseCurrency,
  );
  const own = foreign && fxRates[foreign];
  const stated = foreign && rateOf(context, foreign, baseCurrency);
  if (!own || !stated || Math.abs(stated / Number(own) - 1) * 100 <= percent) return undefined;
  return `The payment values ${foreign} 1 at ${baseCurrency} ${stated.toPrecision(6)}, and your own rate is ${own}.`;
}

function highFees(
  { body }: Payment,
  context: MonetaryContext,
  percent: number,
): string | undefined {
  const share = (100 * feesIn(body.currency, context)) / body.amount;
  // A flat fee on a small local payment is a large share of it, and hides nothing.
  return context.fx && share > percent
    ? `Fees take ${Math.round(share)}% of the amount.`
    : undefined;
}

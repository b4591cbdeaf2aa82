import { formatMoney, roundedMinorUnits } from '../../../platform/money/money.js';
import { isCrossBorder } from '../../engine/countries.js';
import type { Facts } from '../../engine/facts.js';
import type { Payment } from '../../engine/payment.js';
import { control } from '../control.js';
import { limitMinor, money } from '../evidence.js';
import { amount } from '../parameters.js';

export const reportableForeignTransfer = control({
  id: 'reportable_foreign_transfer',
  version: 1,
  name: 'Reportable foreign transfer',
  purpose:
    'A payment between two countries that is large enough to need a foreign transfer report.',
  family: 'thresholds',
  tier: 'mandatory',
  severity: 30,
  action: 'ALERT',
  needsRate: false,
  needsRateFor: (payment) => isCrossBorder(payment) && statedDollars(payment) === undefined,
  parameters: {
    dollars: amount('In US dollars', 10_000),
    baseAmount: amount('In the base currency, while there is no dollar rate', 13_000_000),
  },
  compile: ({ dollars, baseAmount }) => ({
    needs: [],
    test: (payment, facts) => {
      if (!isCrossBorder(payment)) return undefined;
      const worth = statedDollars(payment) ?? convertedDollars(facts);
      if (worth !== undefined) {
        if (worth < dollars) return undefined;
        return `A foreign transfer worth ${usd(worth)} reaches the ${usd(dollars)} at which it is reported.`;
      }
      const limit = limitMinor(baseAmount, facts);
      if ((facts.baseAmountMinor ?? -1n) < limit) return undefined;
      return `A foreign transfer of ${money(facts.baseAmountMinor, facts)} reaches ${money(limit, facts)}, which stands for ${usd(dollars)} while no dollar rate is set.`;
    },
  }),
});

function usd(dollars: number): string {
  return formatMoney(roundedMinorUnits(dollars, 'USD'), 'USD');
}

function statedDollars({ body }: Payment): number | undefined {
  if (body.currency === 'USD') return body.amount;
  const { destination, settlement } = body.monetaryContext ?? {};
  const leg = [settlement, destination].find((one) => one?.currency === 'USD' && one.amount);
  return leg && Number(leg.amount);
}

function convertedDollars({ used, policy }: Facts): number | undefined {
  const rate = policy.baseCurrency === 'USD' ? 1 : policy.fxRates.USD;
  if (rate === undefined || used.baseAmount === undefined) return undefined;
  return Number(used.baseAmount) / Number(rate);
}

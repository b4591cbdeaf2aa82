import { roundedMinorUnits, toDecimalText } from '../../platform/money/money.js';
import type { PaymentRow } from '../reading/read-row.js';
import type { Validation } from './checking.responses.js';

type Side = 'debits' | 'credits' | 'other';

const SIDES: Record<string, Side> = { DEBIT: 'debits', CREDIT: 'credits' };

/** The sums and the period that a user holds against the statement's own. */
export class PaymentTotals {
  private readonly sumsMinor = new Map<string, Record<Side, bigint>>();
  private earliestMs = Infinity;
  private latestMs = -Infinity;

  add(rows: PaymentRow[]): void {
    for (const { request, timeMs } of rows) {
      const { amount, currency, transactionType = '' } = request;
      const sums = this.sumsMinor.get(currency) ?? { debits: 0n, credits: 0n, other: 0n };
      sums[SIDES[transactionType] ?? 'other'] += roundedMinorUnits(amount, currency);
      this.sumsMinor.set(currency, sums);
      this.earliestMs = Math.min(this.earliestMs, timeMs);
      this.latestMs = Math.max(this.latestMs, timeMs);
    }
  }

  describe(): Pick<Validation, 'totals' | 'earliest' | 'latest'> {
    const totals = [...this.sumsMinor].map(([currency, sums]) => ({
      currency,
      debits: toDecimalText(sums.debits, currency),
      credits: toDecimalText(sums.credits, currency),
      other: toDecimalText(sums.other, currency),
    }));
    if (totals.length === 0) return { totals, earliest: null, latest: null };
    return { totals, earliest: new Date(this.earliestMs), latest: new Date(this.latestMs) };
  }
}

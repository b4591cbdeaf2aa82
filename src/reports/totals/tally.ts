import { toDecimalText } from '../../platform/money/money.js';
import type { ExactValues } from '../report.responses.js';
import type { Total } from './read-totals.js';

/** Payments added up, with exact money in one currency. Those in another are only counted. */
export class Tally {
  transactions = 0;
  flagged = 0;
  blocked = 0;
  private valueMinor = 0n;
  private flaggedMinor = 0n;
  private blockedMinor = 0n;

  constructor(readonly currency: string) {}

  add({ payments, flagged, finalDecision, currency, valueMinor }: Total): void {
    const minor = currency === this.currency ? BigInt(valueMinor) : 0n;
    this.transactions += payments;
    this.valueMinor += minor;
    if (flagged) {
      this.flagged += payments;
      this.flaggedMinor += minor;
    }
    if (finalDecision === 'BLOCK') {
      this.blocked += payments;
      this.blockedMinor += minor;
    }
  }

  values(): ExactValues {
    return {
      value: toDecimalText(this.valueMinor, this.currency),
      flaggedValue: toDecimalText(this.flaggedMinor, this.currency),
      blockedValue: toDecimalText(this.blockedMinor, this.currency),
    };
  }
}

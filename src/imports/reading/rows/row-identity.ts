import { hash } from 'node:crypto';
import { headerKey } from '../../../platform/csv/csv-table.js';
import type { TransactionRequest } from '../../../transactions/body/transaction.request.js';
import { isReturn } from '../../../transactions/decision/lifecycle.js';
import type { RepeatedRow } from '../read-row.js';
import { DigestMap } from './digest-map.js';

/** Tells the payments of one file apart, in file order. */
export class RowIdentity {
  private readonly seen = new DigestMap();
  private readonly termsById = new DigestMap();

  /** Why a row adds nothing to those above it, by the rules that the API has for a known id. */
  findRepeat(request: TransactionRequest): RepeatedRow['why'] | undefined {
    const { id, lifecycleStatus, eventSequence, amount } = request;
    if (!isReturn(lifecycleStatus)) {
      const terms = termsOf(request);
      const earlier = this.termsById.keepFirst(hash('sha256', id), terms);
      if (earlier && earlier !== terms) return 'clash';
      const isBare = lifecycleStatus === undefined && eventSequence === undefined;
      if (isBare) return earlier ? 'repeat' : undefined;
    }
    const message = JSON.stringify([id, lifecycleStatus, eventSequence, amount]);
    return this.seen.count(hash('sha256', message)) > 0 ? 'repeat' : undefined;
  }

  /**
   * Made of the payment's values and not of its text or its line, so that it is the same in a file
   * that was saved another way or that overlaps this one. Identical payments are numbered.
   * Changing what goes into it would import every statement a second time.
   */
  deriveId(request: TransactionRequest, timeMs: number, narration: string): string {
    const { amount, currency, transactionType, sender, receiver } = request;
    const values = [
      ...[timeMs, amount, currency, transactionType],
      ...[sender.bankCode, sender.accountNumber, receiver.bankCode, receiver.accountNumber],
      ...[request.paymentReference, headerKey(narration)],
    ];
    const digest = hash('sha256', JSON.stringify(values));
    return `csv-${digest.slice(0, 32)}-${this.seen.count(digest) + 1}`;
  }
}

/** A fingerprint, never 0, of what all messages about one payment agree on. */
function termsOf({ amount, currency, sender, receiver }: TransactionRequest): number {
  const accounts = [sender, receiver].map((party) => [party.bankCode, party.accountNumber]);
  const digest = hash('sha256', JSON.stringify([amount, currency, accounts]));
  return Number.parseInt(digest.slice(0, 8), 16) || 1;
}

import { hash } from 'node:crypto';
import { headerKey } from '../../../platform/csv/csv-table.js';
import type { TransactionRequest } from '../../../transactions/body/transaction.request.js';
import { DigestCounts } from './digest-counts.js';

/** Tells the payments of one file apart, in file order. */
export class RowIdentity {
  private readonly seen = new DigestCounts();

  isRepeat({ id, lifecycleStatus, eventSequence }: TransactionRequest): boolean {
    return this.seen.add(hash('sha256', `${id}\0${lifecycleStatus}\0${eventSequence}`)) > 0;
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
    return `csv-${digest.slice(0, 32)}-${this.seen.add(digest) + 1}`;
  }
}

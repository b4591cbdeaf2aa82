import { mask } from '../../platform/crypto/mask.js';
import type { TransactionRequest } from '../../transactions/body/transaction.request.js';
import type { InvalidRow, ReadRow } from '../reading/read-row.js';
import type { PreviewRow, RowError } from './checking.responses.js';

export const DUPLICATE_REASONS = {
  repeat: 'An earlier row has this id.',
  clash:
    'An earlier row has this id with another amount or party. If the payment is new, give it a new id.',
  resend: 'This payment is stored already.',
  conflict:
    'This id is stored with another amount or party. If the payment is new, give it a new id.',
};

export function errorsOf({ line, problems }: InvalidRow): RowError[] {
  return problems.map((problem) => ({ row: line, ...problem }));
}

export function toPreviewRow(read: ReadRow): PreviewRow {
  const { line: row, kind } = read;
  switch (read.kind) {
    case 'payment':
      return { row, kind, payment: masked(read.request) };
    case 'invalid':
      return { row, kind, errors: errorsOf(read) };
    case 'repeat':
      return { row, kind, reason: DUPLICATE_REASONS[read.why] };
    case 'skipped':
      return { row, kind, reason: read.reason };
  }
}

function masked(request: TransactionRequest): TransactionRequest {
  const { bvn, nin } = request.sender;
  return {
    ...request,
    sender: { ...request.sender, bvn: bvn && mask(bvn), nin: nin && mask(nin) },
  };
}

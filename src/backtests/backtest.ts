import type { Backtest, Prisma, User } from '../platform/database/generated/client.js';
import type { DomainEvent } from '../platform/outbox/outbox.js';
import type { Results } from './replay/results.js';

/** For each organization. */
export const MAX_UNFINISHED = 10;

export const SLICE_DUE = 'backtest.slice_due';

export const IS_UNFINISHED = {
  status: { in: ['PENDING', 'RUNNING'] },
} satisfies Prisma.BacktestWhereInput;

export type StoredBacktest = Backtest & { createdBy: User };

export function sliceDue({ id, slices }: Backtest): DomainEvent {
  return { type: SLICE_DUE, payload: { id, slices } };
}

export function resultsOf(backtest: Backtest): Results {
  return backtest.results as unknown as Results;
}

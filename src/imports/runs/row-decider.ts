import { Injectable } from '@nestjs/common';
import { Settings } from '../../platform/config/settings.js';
import type { ImportRun } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import type { TransactionRequest } from '../../transactions/body/transaction.request.js';
import type { Result } from '../../transactions/decision/decided-transaction.js';
import { LiveTraffic } from '../../transactions/decision/live-traffic.js';
import { IngestionService } from '../../transactions/ingestion.service.js';
import { FEWEST_ROWS, nextBatchRows } from './batch-size.js';
import type { BlockStore, SortedRows } from './order/block.js';
import { type Checkpoint, RowMerger } from './order/row-merger.js';
import type { RowProgress, RunLease } from './run-lease.js';

/** After this a run goes to the back of the queue, so that no organization waits for another's file. */
const TURN_MS = 30 * SECOND_MS;

interface Turn {
  merger: RowMerger;
  lease: RunLease;
  batchRows: number;
  lastSequence?: number;
}

/** Sends sorted rows through the decision path. A batch and its checkpoint share one commit. */
@Injectable()
export class RowDecider {
  constructor(
    private readonly ingestion: IngestionService,
    private readonly traffic: LiveTraffic,
    private readonly settings: Settings,
  ) {}

  /** True once no row is left. */
  async decideForATurn(run: ImportRun, lease: RunLease, store: BlockStore): Promise<boolean> {
    const merger = await RowMerger.open(
      store,
      run.sortedRows as SortedRows,
      run.checkpoint as Checkpoint,
    );
    const turn: Turn = { merger, lease, batchRows: FEWEST_ROWS };
    const deadline = performance.now() + TURN_MS;
    while (!merger.isDone && performance.now() < deadline) {
      lease.throwIfEnded();
      await this.traffic.politely(() => this.decideBatch(turn));
    }
    return merger.isDone;
  }

  private async decideBatch(turn: Turn): Promise<void> {
    const { merger, lease } = turn;
    const startMs = performance.now();
    const wanted = this.traffic.isRecent ? FEWEST_ROWS : turn.batchRows;
    const texts = await merger.take(Math.min(wanted, this.settings.importBatchRows));
    const requests = texts.map((text) => JSON.parse(text) as TransactionRequest);
    await this.ingestion.decideImported(lease.job.organizationId, requests, {
      importId: lease.job.id,
      begin: (sql) => lease.hold(sql),
      checkpoint: (sql, results, [after, through]) => {
        // A gap in the sequence is the work of another instance.
        if (after > (turn.lastSequence ?? after)) this.traffic.notice();
        turn.lastSequence = through;
        return lease.saveCheckpoint(sql, merger.checkpoint, count(results));
      },
    });
    turn.batchRows = nextBatchRows(texts.length, performance.now() - startMs);
  }
}

/** The decision path refuses a checked row only over a stored payment with its id. */
function count(results: Result[]): RowProgress {
  const outcomes = results.flatMap((result) => (result instanceof ApiError ? [] : [result]));
  const added = outcomes.filter(({ isNew }) => isNew);
  const flagged = added.filter(({ transaction }) => transaction.evaluation.flagged);
  return {
    validRows: added.length,
    duplicateRows: results.length - added.length,
    conflictingRows: results.length - outcomes.length,
    flaggedRows: flagged.length,
  };
}

import { Injectable } from '@nestjs/common';
import { Batcher } from '../../platform/batching/batcher.js';
import { RightOfWay } from '../../platform/batching/right-of-way.js';
import { isDatabaseUnavailable } from '../../platform/database/database-errors.js';
import { NewConnections } from '../../platform/http/new-connections.js';
import { Log } from '../../platform/logging/log.js';
import { BatchCommitter, type CommitOptions } from './batch-committer.js';
import type { Outcome, Submission } from './decided-transaction.js';
import { LiveTraffic } from './live-traffic.js';

const LIMITS = { maxBatchSize: 250, maxWaiting: 5_000 };
const RIGHT_OF_WAY = { crowdSize: 12, maxWaitMs: 15, stalledAfterMs: 50 };

/** Group commit: each tenant's payments wait in one bounded line, and share a flush to disk. */
@Injectable()
export class DecisionQueue {
  private readonly lines = new Map<string, Batcher<Submission, Outcome>>();
  private readonly rightOfWay = new RightOfWay(RIGHT_OF_WAY);

  constructor(
    private readonly committer: BatchCommitter,
    private readonly traffic: LiveTraffic,
    private readonly connections: NewConnections,
    private readonly log: Log,
  ) {}

  submit(organizationId: string, submission: Submission): Promise<Outcome> {
    let line = this.lines.get(organizationId);
    if (!line) {
      line = new Batcher(
        (batch) => this.commitInTurn(organizationId, batch),
        LIMITS,
        () => this.lines.delete(organizationId),
      );
      this.lines.set(organizationId, line);
    }
    const outcome = line.submit(submission);
    this.rightOfWay.track(organizationId, outcome);
    this.traffic.track(outcome);
    return outcome;
  }

  private async commitInTurn(
    organizationId: string,
    batch: Submission[],
  ): Promise<(Outcome | Error)[]> {
    const giveWay = (): Promise<void> => this.rightOfWay.giveWay(organizationId);
    const upNext = (): Submission[] => this.lines.get(organizationId)?.upNext() ?? [];
    await this.connections.letIn();
    await giveWay();
    const results = await this.commit(organizationId, batch, { upNext, giveWay });
    // Answering is long work too, and brings the next requests.
    await giveWay();
    return results;
  }

  private async commit(
    organizationId: string,
    batch: Submission[],
    options: CommitOptions = {},
  ): Promise<(Outcome | Error)[]> {
    this.traffic.notice();
    try {
      return await this.committer.commit(organizationId, batch, options);
    } catch (error) {
      if (batch.length === 1 || isDatabaseUnavailable(error))
        return batch.map(() => error as Error);
      this.log.warn('A batch failed, so its payments are tried singly', { organizationId, error });
      const results: (Outcome | Error)[] = [];
      for (const one of batch) results.push(...(await this.commit(organizationId, [one])));
      return results;
    }
  }
}

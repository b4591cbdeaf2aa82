import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Settings } from '../platform/config/settings.js';
import { isDatabaseUnavailable } from '../platform/database/database-errors.js';
import { Database } from '../platform/database/database.js';
import type { Backtest, Prisma } from '../platform/database/generated/client.js';
import { toJson } from '../platform/database/json.js';
import { Log } from '../platform/logging/log.js';
import { type DeliveredEvent, Outbox, type Subscriber } from '../platform/outbox/outbox.js';
import { SECOND_MS } from '../platform/time/durations.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import { ListDirectory } from '../screening/own/list-directory.js';
import { LiveTraffic } from '../transactions/decision/live-traffic.js';
import { fillIndexGaps } from '../transactions/history/history-index.js';
import { IS_UNFINISHED, resultsOf, SLICE_DUE, sliceDue } from './backtest.js';
import { listsOf } from './lists.js';
import { KeptReplays, MAX_KEPT_REPLAYS } from './replay/kept-replays.js';
import { Replay } from './replay/replay.js';
import { addTrial } from './replay/results.js';
import { rulesetOf } from './setup.js';

/** Short enough to finish within a shutdown, and to show progress. */
const SLICE_MS = 1.5 * SECOND_MS;
const EVENTS_PER_STEP = 250;
const EVENTS_BESIDE_LIVE_TRAFFIC = 50;
/** Of `HISTORY_CACHE_EVENTS`, for all replays together. They hold objects, which take more room. */
const SHARE_OF_CACHE = 0.5;
const INDEXED_PER_STEP = 2_000;

type Progress = Prisma.BacktestUpdateManyMutationInput;

/**
 * Runs backtests a slice a job. Each slice's commit saves its results and queues the next, so any
 * instance can go on after a restart, and a slice that runs twice is counted once.
 */
@Injectable()
export class BacktestWorker implements Subscriber, OnModuleInit {
  readonly name = 'backtests';
  readonly eventTypes = [SLICE_DUE];
  readonly eventsPerJob = 1;
  private readonly replays = new KeptReplays();

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly traffic: LiveTraffic,
    private readonly directory: ListDirectory,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.outbox.subscribe(this);
  }

  async handle({ organizationId, payload }: DeliveredEvent): Promise<void> {
    const due = { organizationId: String(organizationId), id: String(payload.id) };
    const backtest = await this.database.prisma.backtest.findFirst({
      where: { ...due, slices: Number(payload.slices), ...IS_UNFINISHED },
    });
    if (!backtest) return;
    try {
      await this.save(backtest, await this.runSlice(backtest));
    } catch (error) {
      if (isDatabaseUnavailable(error)) throw error;
      this.log.warn('A backtest failed', { ...due, error });
      await this.save(backtest, { status: 'FAILED', finishedAt: new Date() });
    }
  }

  private async runSlice(backtest: Backtest): Promise<Progress> {
    const deadline = performance.now() + SLICE_MS;
    const ruleset = await rulesetOf(this.database.prisma, backtest);
    const indexedThrough = await this.index(backtest, ruleset, deadline);
    if (indexedThrough < backtest.lastSequence) return { status: 'RUNNING', indexedThrough };
    return { indexedThrough, ...(await this.replay(backtest, ruleset, deadline)) };
  }

  /** A rule that is not live may group payments by a field that they are not yet findable by. */
  private async index(backtest: Backtest, ruleset: Ruleset, deadline: number): Promise<number> {
    const { organizationId } = backtest;
    const last = Number(backtest.lastSequence);
    let through = Number(backtest.indexedThrough);
    while (through < last && performance.now() < deadline) {
      through = Math.min(through + INDEXED_PER_STEP, last);
      await this.traffic.politely(() =>
        fillIndexGaps(this.database.sql, organizationId, ruleset.indexedFields, through),
      );
    }
    return through;
  }

  private async replay(backtest: Backtest, ruleset: Ruleset, deadline: number): Promise<Progress> {
    const replay = await this.takeReplay(backtest, ruleset);
    const results = resultsOf(backtest);
    const question = { ...backtest, policy: ruleset.policy };
    const sliceEnd = replay.position + this.settings.backtestSliceEvents;
    const end = Math.min(Number(backtest.lastSequence), sliceEnd);
    do {
      await this.traffic.politely(async () => {
        const events = this.traffic.isRecent ? EVENTS_BESIDE_LIVE_TRAFFIC : EVENTS_PER_STEP;
        const trials = replay.advance(Math.min(replay.position + events, end));
        for await (const trial of trials) addTrial(results, question, trial);
      });
    } while (replay.position < end && performance.now() < deadline);

    const progress = { replayedThrough: replay.position, results: toJson(results) };
    if (replay.position >= backtest.lastSequence) {
      return { ...progress, status: 'COMPLETED', finishedAt: new Date() };
    }
    this.replays.keepIfRoom(backtest.id, replay);
    return { ...progress, status: 'RUNNING' };
  }

  private async takeReplay(backtest: Backtest, ruleset: Ruleset): Promise<Replay> {
    const position = Number(backtest.replayedThrough);
    const kept = this.replays.take(backtest.id, position);
    if (kept) return kept;
    const maxHeld = (this.settings.historyCacheEvents * SHARE_OF_CACHE) / MAX_KEPT_REPLAYS;
    const lists = await listsOf(this.database.prisma, this.directory, backtest);
    return new Replay(this.database.sql, { ...backtest, ruleset, lists }, position, maxHeld);
  }

  /** Saves nothing if it was canceled, or if another run of the same slice came first. */
  private save({ organizationId, id, slices }: Backtest, progress: Progress): Promise<void> {
    return this.database.transaction(async (tx) => {
      const [saved] = await tx.backtest.updateManyAndReturn({
        where: { organizationId, id, slices, ...IS_UNFINISHED },
        data: { ...progress, slices: slices + 1 },
      });
      if (saved?.status === 'RUNNING')
        await this.outbox.publish(tx, organizationId, sliceDue(saved));
    });
  }
}

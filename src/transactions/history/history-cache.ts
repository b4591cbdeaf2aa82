import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Settings } from '../../platform/config/settings.js';
import type { Sql } from '../../platform/database/sql.js';
import type { Timeline } from '../../rules/engine/history/timeline.js';
import type { Payment } from '../../rules/engine/payment.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { fillIndexGaps } from './history-index.js';
import { type KeptPayments, PaymentSlots } from './payment-slots.js';
import type { SpanEntries } from './read-spans.js';
import { bytesOf, restore, store, type StoredTimeline } from './stored-timeline.js';
import { WorkingHistory } from './working-history.js';

const MAX_TENANTS = 10_000;
/** Further behind than this, loading timelines as they are needed is quicker than catching up. */
const MAX_CATCH_UP = 10_000;
/** What timelines may take, for each payment that the cache is set to hold. */
const TIMELINE_BYTES_PER_PAYMENT = 80;
/** A `Map` cannot hold twice this. */
const MAX_TIMELINES = 8_000_000;

/** A tenant's cached timelines are exact as of `lastSequence`. */
interface TenantMark {
  generation: number;
  lastSequence: number;
  ruleset: Ruleset;
  /** Whether nobody else had written between this instance's last two batches. */
  wasAlone: boolean;
  /** The timelines of the payments that were waiting, rebuilt as of `lastSequence`. */
  gathered: WorkingHistory | undefined;
}

/** The payments that are to be evaluated. */
interface Upcoming {
  organizationId: string;
  ruleset: Ruleset;
  payments: Payment[];
}

interface ReadAhead {
  mark: TenantMark;
  history: WorkingHistory;
  missing: SpanEntries[];
}

export interface CheckedOut {
  history: WorkingHistory;
  wasAlone: boolean;
}

/**
 * Keeps payments and recently used timelines in memory, within a bound. A batch checks its tenant's
 * history out, and checks it in only after the commit. After a failure nothing is checked in, the
 * next batch starts a new generation, and so a rollback leaves no trace.
 */
@Injectable()
export class HistoryCache {
  private readonly marks = new LRUCache<string, TenantMark>({ max: MAX_TENANTS });
  private readonly timelines: LRUCache<string, StoredTimeline>;
  private readonly slots: PaymentSlots;
  private lastGeneration = 0;

  constructor(settings: Settings) {
    const maxSize = settings.historyCacheEvents * TIMELINE_BYTES_PER_PAYMENT;
    const minEntrySize = Math.ceil(maxSize / MAX_TIMELINES);
    this.slots = new PaymentSlots(settings.historyCacheEvents);
    this.timelines = new LRUCache({
      maxSize,
      // One too long for the cache is kept all the same, since it is the dearest to read again.
      sizeCalculation: (stored) => Math.min(Math.max(bytesOf(stored), minEntrySize), maxSize / 2),
    });
  }

  /**
   * Reads what the payments lack if nobody else has written since this instance last did. Call it
   * straight after asking for the tenant's lock, so that the two share a round trip.
   */
  async readAhead(sql: Sql, upcoming: Upcoming): Promise<ReadAhead | undefined> {
    const mark = this.marks.get(upcoming.organizationId);
    if (!mark?.wasAlone || mark.ruleset !== upcoming.ruleset) return undefined;
    const history = mark.gathered ?? this.open(upcoming, mark.generation);
    mark.gathered = undefined;
    return { mark, history, missing: await history.findMissing(sql, upcoming.payments) };
  }

  /** The caller holds the tenant's lock, under which it read `lastSequence`. */
  async checkOut(
    sql: Sql,
    upcoming: Upcoming,
    lastSequence: number,
    ahead: ReadAhead | undefined,
  ): Promise<CheckedOut> {
    const found = this.marks.get(upcoming.organizationId);
    this.marks.delete(upcoming.organizationId);
    const wasAlone = found?.lastSequence === lastSequence;
    if (ahead && ahead.mark === found && wasAlone) {
      await ahead.history.fill(sql, ahead.missing);
      return { history: ahead.history, wasAlone };
    }
    const history = await this.bringUpToDate(sql, upcoming, found, lastSequence);
    await history.loadFor(sql, upcoming.payments);
    return { history, wasAlone };
  }

  /**
   * Call it once the batch is evaluated, with the payments that wait for the next. What it gives
   * completes the check-in, after the commit.
   */
  prepareCheckIn(
    { history, wasAlone }: CheckedOut,
    lastSequence: number,
    upNext: Payment[],
  ): () => void {
    const { organizationId, generation, ruleset } = history;
    history.trim();
    for (const [key, timeline] of history.timelines) {
      this.timelines.set(cacheKey(generation, key), store(timeline, lastSequence));
    }
    const upcoming = { organizationId, ruleset, payments: upNext };
    const gathered = wasAlone && upNext.length > 0 ? this.gather(upcoming, generation) : undefined;
    const mark = { generation, lastSequence, ruleset, wasAlone, gathered };
    return () => this.marks.set(organizationId, mark);
  }

  private gather(upcoming: Upcoming, generation: number): WorkingHistory {
    const history = this.open(upcoming, generation);
    history.gatherFor(upcoming.payments);
    return history;
  }

  private async bringUpToDate(
    sql: Sql,
    upcoming: Upcoming,
    found: TenantMark | undefined,
    lastSequence: number,
  ): Promise<WorkingHistory> {
    const { organizationId, ruleset } = upcoming;
    const mark = found && canCatchUp(found, ruleset, lastSequence) ? found : undefined;
    const history = this.open(upcoming, mark?.generation ?? ++this.lastGeneration);
    if (mark?.lastSequence === lastSequence) return history;

    // Others have written, perhaps under a ruleset that indexed fewer fields.
    await fillIndexGaps(sql, organizationId, ruleset.indexedFields, lastSequence);
    if (mark) await history.catchUp(sql, [mark.lastSequence, lastSequence]);
    return history;
  }

  private open({ organizationId, ruleset }: Upcoming, generation: number): WorkingHistory {
    const kept = this.slots.of(generation);
    const findCached = (key: string): Timeline | undefined =>
      this.find(cacheKey(generation, key), kept);
    return new WorkingHistory(organizationId, ruleset, generation, findCached, kept);
  }

  private find(key: string, kept: KeptPayments): Timeline | undefined {
    const stored = this.timelines.peek(key);
    if (stored === undefined) return undefined;
    const timeline = restore(stored, kept);
    // It would miss what this batch adds, and could pass for whole once its payments are back.
    if (!timeline) this.timelines.delete(key);
    return timeline;
  }
}

function cacheKey(generation: number, key: string): string {
  // A template would give a string in two parts, and the cache would hold on to both.
  return [generation, key].join(' ');
}

function canCatchUp(mark: TenantMark, ruleset: Ruleset, lastSequence: number): boolean {
  const behind = lastSequence - mark.lastSequence;
  const sameShape = mark.ruleset === ruleset || shapeOf(mark.ruleset) === shapeOf(ruleset);
  return sameShape && behind >= 0 && behind <= MAX_CATCH_UP;
}

/** The parts of a ruleset that decide what timelines hold. */
function shapeOf({ policy, indexedFields }: Ruleset): string {
  return JSON.stringify([policy.baseCurrency, indexedFields.map(({ path }) => path).sort()]);
}

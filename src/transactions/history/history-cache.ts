import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Settings } from '../../platform/config/settings.js';
import type { Sql } from '../../platform/database/sql.js';
import type { Timeline } from '../../rules/engine/history/timeline.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { fillIndexGaps } from './history-index.js';
import { PaymentSlots } from './payment-slots.js';
import { WorkingHistory } from './working-history.js';

const MAX_TENANTS = 10_000;
/** Further behind than this, loading timelines as they are needed is quicker than catching up. */
const MAX_CATCH_UP = 10_000;
/** Most timelines are nearly empty and still take most of a kilobyte, so each counts for this many. */
const TIMELINE_OVERHEAD = 8;

/** A tenant's cached timelines are exact as of `lastSequence`. */
interface TenantMark {
  generation: number;
  lastSequence: number;
  ruleset: Ruleset;
}

/**
 * Keeps payments and recently used timelines in memory, within a bound. A batch checks its tenant's history out
 * and checks it in only after the commit. After a failure nothing is checked in, the next batch
 * starts a new generation, and so a rollback leaves no trace.
 */
@Injectable()
export class HistoryCache {
  private readonly marks = new LRUCache<string, TenantMark>({ max: MAX_TENANTS });
  private readonly timelines: LRUCache<string, Timeline>;
  private readonly slots: PaymentSlots;
  private readonly measuredSizes = new WeakMap<Timeline, number>();
  private lastGeneration = 0;

  constructor(settings: Settings) {
    const maxSize = settings.historyCacheEvents;
    this.slots = new PaymentSlots(maxSize);
    this.timelines = new LRUCache({
      maxSize,
      // One too long for the cache is kept all the same, since it is the dearest to read again.
      sizeCalculation: ({ size }) => Math.min(size + TIMELINE_OVERHEAD, Math.floor(maxSize / 2)),
    });
  }

  /** The caller holds the tenant's lock, under which it read `lastSequence`. */
  async checkOut(
    sql: Sql,
    organizationId: string,
    ruleset: Ruleset,
    lastSequence: number,
  ): Promise<WorkingHistory> {
    const found = this.marks.get(organizationId);
    this.marks.delete(organizationId);
    const mark = found && canCatchUp(found, ruleset, lastSequence) ? found : undefined;
    const generation = mark?.generation ?? ++this.lastGeneration;
    const history = new WorkingHistory(
      organizationId,
      ruleset,
      generation,
      (key) => this.timelines.get(cacheKey(generation, key)),
      this.slots.of(generation),
    );
    if (mark?.lastSequence === lastSequence) return history;

    // Others have written, perhaps under a ruleset that indexed fewer fields.
    await fillIndexGaps(sql, organizationId, ruleset.indexedFields, lastSequence);
    if (mark) await history.catchUp(sql, [mark.lastSequence, lastSequence]);
    return history;
  }

  checkIn(history: WorkingHistory, lastSequence: number): void {
    const { organizationId, generation, ruleset } = history;
    history.trim();
    for (const [key, timeline] of history.timelines) {
      // The cache measures an entry only as it is added, and that is too dear for every payment.
      const measured = this.measuredSizes.get(timeline) ?? -Infinity;
      if (Math.abs(timeline.size - measured) <= TIMELINE_OVERHEAD) continue;
      this.measuredSizes.set(timeline, timeline.size);
      this.timelines.delete(cacheKey(generation, key));
      this.timelines.set(cacheKey(generation, key), timeline);
    }
    this.marks.set(organizationId, { generation, lastSequence, ruleset });
  }
}

function cacheKey(generation: number, key: string): string {
  return `${generation} ${key}`;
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

import { LRUCache } from 'lru-cache';
import { MINUTE_MS } from '../../platform/time/durations.js';
import { MAX_UNFINISHED } from '../backtest.js';
import type { Replay } from './replay.js';

export const MAX_KEPT_REPLAYS = MAX_UNFINISHED;

/** Spares a backtest's next slice from reading its history again, if it runs on this instance. */
export class KeptReplays {
  private readonly replays = new LRUCache<string, Replay>({
    max: MAX_KEPT_REPLAYS,
    ttl: MINUTE_MS,
    ttlAutopurge: true,
  });

  /** Backtests take turns, so making room would always drop the one that is needed next. */
  keepIfRoom(id: string, replay: Replay): void {
    if (this.replays.size < MAX_KEPT_REPLAYS) this.replays.set(id, replay);
  }

  /** It is taken out, so that a slice that fails or runs twice cannot spoil it. */
  take(id: string, position: number): Replay | undefined {
    const kept = this.replays.get(id);
    this.replays.delete(id);
    return kept?.position === position ? kept : undefined;
  }
}

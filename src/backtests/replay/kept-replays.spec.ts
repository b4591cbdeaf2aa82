import { MAX_UNFINISHED } from '../backtest.js';
import { KeptReplays } from './kept-replays.js';

test.each([MAX_UNFINISHED, MAX_UNFINISHED + 5])(
  '%i backtests in turn do not evict each other',
  (count) => {
    const kept = new KeptReplays();
    const ids = Array.from({ length: count }, (_, index) => String(index));
    const round = (position) =>
      ids.filter((id) => {
        const found = kept.take(id, position);
        kept.keepIfRoom(id, { position: position + 1 });
        return found;
      }).length;
    expect([0, 1, 2].map(round)).toEqual([0, MAX_UNFINISHED, MAX_UNFINISHED]);
  },
);

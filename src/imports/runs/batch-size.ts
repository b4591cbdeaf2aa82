/** About the longest that the first live payment after a quiet spell waits for a batch. */
const TARGET_MS = 200;
/** Those that follow it wait for no more than this many rows. */
export const FEWEST_ROWS = 25;

/** What a row costs depends on the rules and the history, so each batch is sized by the last. */
export function nextBatchRows(lastRows: number, lastMs: number): number {
  const fitting = Math.floor((lastRows * TARGET_MS) / lastMs);
  return Math.max(FEWEST_ROWS, Math.min(fitting, 2 * lastRows));
}

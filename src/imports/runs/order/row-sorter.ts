import { type BlockStore, encodeBlock, type SortedRows, type TimedRow } from './block.js';

export interface SortLimits {
  /** How much text is sorted in memory at once. */
  sortCharacters: number;
  /** The merge holds one block of each sorted list. */
  blockCharacters: number;
}

const LIMITS: SortLimits = { sortCharacters: 32_000_000, blockCharacters: 500_000 };

/** The first half of an external merge sort. Rows of one time keep the order of the file. */
export class RowSorter {
  private readonly lists: SortedRows = [];
  private held: TimedRow[] = [];
  private heldCharacters = 0;
  private lastTimeMs = Infinity;

  constructor(
    private readonly store: BlockStore,
    private readonly limits = LIMITS,
  ) {}

  async add(rows: TimedRow[]): Promise<void> {
    for (const row of rows) {
      this.held.push(row);
      this.heldCharacters += row.text.length;
    }
    if (this.heldCharacters >= this.limits.sortCharacters) await this.spill();
  }

  async finish(): Promise<SortedRows> {
    await this.spill();
    return this.lists;
  }

  private async spill(): Promise<void> {
    const rows = this.held.sort((a, b) => a.timeMs - b.timeMs);
    [this.held, this.heldCharacters] = [[], 0];
    const [first, last] = [rows[0], rows.at(-1)];
    if (!first || !last) return;
    // A file that is in order already makes one list.
    if (first.timeMs < this.lastTimeMs) this.lists.push([]);
    this.lastTimeMs = last.timeMs;
    for (const block of this.blocksOf(rows)) {
      this.lists.at(-1)?.push(await this.store.put(encodeBlock(block)));
    }
  }

  private *blocksOf(rows: TimedRow[]): Generator<TimedRow[]> {
    let [start, characters] = [0, 0];
    for (const [index, { text }] of rows.entries()) {
      characters += text.length;
      if (characters < this.limits.blockCharacters && index < rows.length - 1) continue;
      yield rows.slice(start, index + 1);
      [start, characters] = [index + 1, 0];
    }
  }
}

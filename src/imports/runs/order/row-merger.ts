import { type BlockStore, decodeBlock, type SortedRows, type TimedRow } from './block.js';

/** For each sorted list, the block and the row in it that come next. */
export type Checkpoint = [block: number, row: number][];

interface Cursor {
  blockIds: string[];
  block: number;
  row: number;
  /** Of the current block. Empty once the list is used up. */
  rows: TimedRow[];
}

/** Gives sorted lists' rows in one time order, and can go on from any checkpoint. */
export class RowMerger {
  private constructor(
    private readonly store: BlockStore,
    private readonly cursors: Cursor[],
  ) {}

  static async open(
    store: BlockStore,
    lists: SortedRows,
    checkpoint: Checkpoint,
  ): Promise<RowMerger> {
    const cursors = lists.map((blockIds, index) => {
      const [block, row] = checkpoint[index] ?? [0, 0];
      return { blockIds, block, row, rows: [] };
    });
    const merger = new RowMerger(store, cursors);
    for (const cursor of cursors) await merger.load(cursor);
    return merger;
  }

  get checkpoint(): Checkpoint {
    return this.cursors.map(({ block, row }) => [block, row]);
  }

  get isDone(): boolean {
    return this.earliest() === undefined;
  }

  async take(count: number): Promise<string[]> {
    const texts: string[] = [];
    while (texts.length < count) {
      const cursor = this.earliest();
      if (!cursor) break;
      texts.push((cursor.rows[cursor.row++] as TimedRow).text);
      if (cursor.row < cursor.rows.length) continue;
      [cursor.block, cursor.row] = [cursor.block + 1, 0];
      await this.load(cursor);
    }
    return texts;
  }

  /** The lists are few enough that a heap would gain nothing. On a tie the first one wins. */
  private earliest(): Cursor | undefined {
    let [earliest, earliestMs]: [Cursor | undefined, number] = [undefined, Infinity];
    for (const cursor of this.cursors) {
      const timeMs = cursor.rows[cursor.row]?.timeMs ?? Infinity;
      if (timeMs < earliestMs) [earliest, earliestMs] = [cursor, timeMs];
    }
    return earliest;
  }

  private async load(cursor: Cursor): Promise<void> {
    const id = cursor.blockIds[cursor.block];
    cursor.rows = id === undefined ? [] : decodeBlock(await this.store.get(id));
  }
}

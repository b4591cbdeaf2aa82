/** A row as text without line breaks, and the time that orders it. */
export interface TimedRow {
  timeMs: number;
  text: string;
}

export interface BlockStore {
  /** Gives the block's id. */
  put(bytes: Buffer): Promise<string>;
  get(id: string): Promise<Buffer>;
}

/** Lists of block ids. The rows of each list are in time order, and the lists are in file order. */
export type SortedRows = string[][];

export function encodeBlock(rows: TimedRow[]): Buffer {
  return Buffer.from(rows.map(({ timeMs, text }) => `${timeMs} ${text}`).join('\n'));
}

export function decodeBlock(bytes: Buffer): TimedRow[] {
  return bytes
    .toString()
    .split('\n')
    .map((line) => {
      const space = line.indexOf(' ');
      return { timeMs: Number(line.slice(0, space)), text: line.slice(space + 1) };
    });
}

import { doubled } from './hash-buckets.js';

const INITIAL_NAMES = 16;
/** Support is kept in whole thousandths, to fit the same kind of array as the rest. */
const SCALE = 1000;

/** For one search at a time: which words of the query each listed name holds. */
export class Tally {
  private wordBits: Int32Array = new Int32Array(INITIAL_NAMES);
  private support: Int32Array = new Int32Array(INITIAL_NAMES);
  private touched: Int32Array = new Int32Array(INITIAL_NAMES);
  private touchedCount = 0;

  makeRoomFor(nameId: number): void {
    if (nameId < this.wordBits.length) return;
    this.wordBits = doubled(this.wordBits);
    this.support = doubled(this.support);
    this.touched = doubled(this.touched);
  }

  /** Only the first report of a word counts for a name, so the best must come first. */
  record(nameIds: number[], wordBits: number, support: number): void {
    const scaled = Math.round(support * SCALE);
    for (const nameId of nameIds) {
      const before = this.wordBits[nameId] ?? 0;
      if ((before | wordBits) === before) continue;
      if (before === 0) this.touched[this.touchedCount++] = nameId;
      this.wordBits[nameId] = before | wordBits;
      this.support[nameId] = (this.support[nameId] ?? 0) + scaled;
    }
  }

  /** Gives the best supported names that pass the test, and is then ready for the next search. */
  drain(
    limit: number,
    passes: (nameId: number, wordBits: number, support: number) => boolean,
  ): number[] {
    const passed: { nameId: number; support: number }[] = [];
    for (let at = 0; at < this.touchedCount; at++) {
      const nameId = this.touched[at] ?? 0;
      const support = (this.support[nameId] ?? 0) / SCALE;
      if (passes(nameId, this.wordBits[nameId] ?? 0, support)) passed.push({ nameId, support });
      this.wordBits[nameId] = 0;
      this.support[nameId] = 0;
    }
    this.touchedCount = 0;
    if (passed.length > limit) passed.sort((a, b) => b.support - a.support);
    return passed.slice(0, limit).map(({ nameId }) => nameId);
  }
}

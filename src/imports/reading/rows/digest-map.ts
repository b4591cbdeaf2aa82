const SLOT_WORDS = 3;
const MAX_LOAD = 0.75;

/**
 * From digest to a 32-bit number above 0, in 12 bytes a slot: a Map of strings would take ten times
 * that. It keeps 64 bits, which two of five million digests share in one file out of a million.
 */
export class DigestMap {
  /** Open addressing. A slot is two words of digest and a value, which is 0 while it is free. */
  private slots = new Uint32Array(1024 * SLOT_WORDS);
  private size = 0;

  /** Counts a digest, given in hex, and says how often it was seen before. */
  count(digest: string): number {
    return this.update(digest, (before) => before + 1);
  }

  /** Gives the value that the digest had, or 0. One that had none takes `value`. */
  keepFirst(digest: string, value: number): number {
    return this.update(digest, (before) => before || value);
  }

  private update(digest: string, change: (before: number) => number): number {
    if (this.size * SLOT_WORDS >= this.slots.length * MAX_LOAD) this.grow();
    const high = Number.parseInt(digest.slice(0, 8), 16);
    const low = Number.parseInt(digest.slice(8, 16), 16);
    const at = this.claim(high, low);
    const before = this.slots[at + 2] ?? 0;
    this.slots[at + 2] = change(before);
    if (before === 0) this.size++;
    return before;
  }

  /** Where the digest's slot starts. */
  private claim(high: number, low: number): number {
    const { slots } = this;
    let at = (low % (slots.length / SLOT_WORDS)) * SLOT_WORDS;
    while (slots[at + 2] !== 0 && (slots[at] !== high || slots[at + 1] !== low)) {
      at = (at + SLOT_WORDS) % slots.length;
    }
    slots[at] = high;
    slots[at + 1] = low;
    return at;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Uint32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT_WORDS) {
      const value = old[at + 2];
      if (value) this.slots[this.claim(old[at] ?? 0, old[at + 1] ?? 0) + 2] = value;
    }
  }
}

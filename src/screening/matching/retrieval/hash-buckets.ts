const INITIAL_SLOTS = 16;
const NONE = -1;

/**
 * Whole numbers filed under hashes, many to a hash. A list makes about half a million such entries,
 * and typed arrays hold them in a fraction of a `Map`'s memory, unseen by the garbage collector.
 */
export class HashBuckets {
  private newestInSlot = new Int32Array(INITIAL_SLOTS).fill(NONE);
  private olderInSlot: Int32Array = new Int32Array(INITIAL_SLOTS);
  private hashes: Int32Array = new Int32Array(INITIAL_SLOTS);
  private values: Int32Array = new Int32Array(INITIAL_SLOTS);
  private size = 0;

  add(hash: number, value: number): void {
    if (this.size === this.values.length) this.grow();
    this.hashes[this.size] = hash;
    this.values[this.size] = value;
    this.link(this.size++);
  }

  /** Adds the values filed under the hash to the set. */
  collect(hash: number, found: Set<number>): void {
    let entry = this.newestInSlot[this.slotOf(hash)] ?? NONE;
    while (entry !== NONE) {
      if (this.hashes[entry] === hash) found.add(this.values[entry] ?? NONE);
      entry = this.olderInSlot[entry] ?? NONE;
    }
  }

  private slotOf(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.newestInSlot.length - 1);
  }

  private link(entry: number): void {
    const slot = this.slotOf(this.hashes[entry] ?? 0);
    this.olderInSlot[entry] = this.newestInSlot[slot] ?? NONE;
    this.newestInSlot[slot] = entry;
  }

  private grow(): void {
    this.hashes = doubled(this.hashes);
    this.values = doubled(this.values);
    this.olderInSlot = new Int32Array(this.values.length);
    this.newestInSlot = new Int32Array(this.values.length).fill(NONE);
    for (let entry = 0; entry < this.size; entry++) this.link(entry);
  }
}

export function doubled(numbers: Int32Array): Int32Array {
  const longer = new Int32Array(numbers.length * 2);
  longer.set(numbers);
  return longer;
}

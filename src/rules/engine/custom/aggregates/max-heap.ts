/** A binary heap with the largest value on top. */
export class MaxHeap {
  private readonly items: bigint[] = [];

  constructor(values: Iterable<bigint> = []) {
    for (const value of values) this.push(value);
  }

  get size(): number {
    return this.items.length;
  }

  get top(): bigint | undefined {
    return this.items[0];
  }

  push(value: bigint): void {
    let index = this.items.length;
    while (index > 0) {
      const parent = (index - 1) >>> 1;
      if (this.at(parent) >= value) break;
      this.items[index] = this.at(parent);
      index = parent;
    }
    this.items[index] = value;
  }

  pop(): void {
    const last = this.items.pop();
    if (last === undefined || this.size === 0) return;
    let index = 0;
    for (let child = 1; child < this.size; child = 2 * index + 1) {
      if (child + 1 < this.size && this.at(child + 1) > this.at(child)) child++;
      if (this.at(child) <= last) break;
      this.items[index] = this.at(child);
      index = child;
    }
    this.items[index] = last;
  }

  private at(index: number): bigint {
    return this.items[index] as bigint;
  }
}

/** Runs the work of each key one piece at a time, in order of arrival. */
export class Turns {
  private readonly lastInLine = new Map<string, Promise<unknown>>();

  async take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = this.lastInLine.get(key)?.then(work, work) ?? work();
    this.lastInLine.set(key, turn);
    try {
      return await turn;
    } finally {
      if (this.lastInLine.get(key) === turn) this.lastInLine.delete(key);
    }
  }
}

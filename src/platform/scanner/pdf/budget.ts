import { setImmediate as letOthersRun } from 'node:timers/promises';

const MAX_CHARACTERS = 128 * 1024 * 1024;
const MAX_INFLATED_BYTES = 32 * 1024 * 1024;
const CHARACTERS_PER_TURN = 64 * 1024;

/** The PDF is built so that we cannot see all of it. The message says how. */
export class Uninspectable extends Error {}

/** Bounds the work that one file can cause, and shares the event loop meanwhile. */
export class Budget {
  inflatableBytes = MAX_INFLATED_BYTES;
  private characters = 0;
  private nextPause = CHARACTERS_PER_TURN;

  /** Counts characters read, and says whether it is time to pause. */
  spend(characters: number): boolean {
    this.characters += characters;
    if (this.characters > MAX_CHARACTERS) throw new Uninspectable('PDF too complex to inspect');
    return this.characters >= this.nextPause;
  }

  async pause(): Promise<void> {
    this.nextPause = this.characters + CHARACTERS_PER_TURN;
    await letOthersRun();
  }
}

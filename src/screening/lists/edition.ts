import stringify from 'safe-stable-stringify';
import { sha256 } from '../../platform/crypto/tokens.js';
import type { ListedParty } from '../listed-party.js';
import type { StagedEntry } from './list.repository.js';
import { ListRefused } from './readers/list-source.js';

/** Real lists lose a few entries at a time. A file that was cut at a line's end loses many. */
const SMALLEST_SHARE = 0.75;
const LOSS_ALWAYS_ALLOWED = 5;

/** A new edition of a list, compared entry by entry with the one in force. */
export class Edition {
  readonly changedIds: string[] = [];
  added = 0;
  private readonly seen = new Set<string>();

  constructor(private readonly inForce: ReadonlyMap<string, string>) {}

  get entryCount(): number {
    return this.seen.size;
  }

  get removedIds(): string[] {
    return [...this.inForce.keys()].filter((id) => !this.seen.has(id));
  }

  /** Gives the row to store, unless the entry is as it was. */
  take(party: ListedParty): StagedEntry | undefined {
    if (this.seen.has(party.id)) throw new ListRefused(`Two entries have the id ${party.id}.`);
    this.seen.add(party.id);
    const json = stringify(party);
    const digest = sha256(json);
    const earlier = this.inForce.get(party.id);
    if (earlier === digest) return undefined;
    if (earlier === undefined) this.added++;
    else this.changedIds.push(party.id);
    return { externalId: party.id, digest, json, replaces: earlier !== undefined };
  }

  refuseIfMuchSmaller(): void {
    const before = this.inForce.size;
    if (this.entryCount >= before * SMALLEST_SHARE) return;
    if (before - this.entryCount <= LOSS_ALWAYS_ALLOWED) return;
    throw new ListRefused(
      `The file is much smaller than the list in force: ${this.entryCount} entries against ` +
        `${before}. It may be cut short. If it is right, load it with --force.`,
    );
  }
}

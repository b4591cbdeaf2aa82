import { setImmediate } from 'node:timers/promises';
import type { ListedParty } from '../../listed-party.js';
import { type ListFile, type Progress, refusal } from './files/list-file.js';
import type { ListIdentity } from './list-identity.js';
import type { ListSource } from './list-source.js';
import type { PartyDraft } from './parties/party-draft.js';

const MAX_BUSY_MILLISECONDS = 5;

/** What a format's reader reports besides parties. */
export interface Reading {
  progress: Progress;
  note(text: string): void;
  publishedAt?: Date;
}

export interface SourcePlan extends ListIdentity {
  format: string;
  file: ListFile;
  companions?: ListFile[];
  read(file: ListFile, reading: Reading): AsyncIterable<PartyDraft>;
}

/** Wraps a format's reader in the promises that every list keeps. */
export function createSource(plan: SourcePlan): ListSource {
  const source: ListSource = {
    key: plan.key,
    title: plan.title,
    format: plan.format,
    files: [plan.file, ...(plan.companions ?? [])].map((file) => file.path),
    notes: [],
    async *read(onProgress = () => undefined) {
      source.notes = [];
      const reading: Reading = { progress: onProgress, note: (text) => source.notes.push(text) };
      yield* checkedParties(plan, reading);
      source.publishedAt = reading.publishedAt;
      onProgress(1);
    },
  };
  return source;
}

async function* checkedParties(plan: SourcePlan, reading: Reading): AsyncGenerator<ListedParty> {
  const ids = new Set<string>();
  let skipped = 0;
  let pausedAt = performance.now();
  for await (const draft of plan.read(plan.file, reading)) {
    const party = draft.finish();
    if (party.id === '' || party.names.length === 0) {
      skipped += 1;
    } else if (ids.has(party.id)) {
      throw refusal(plan.file, `it holds the id ${party.id} twice. Download it again.`);
    } else {
      ids.add(party.id);
      yield party;
    }
    // Parties that come from memory would otherwise keep a server from answering.
    if (performance.now() - pausedAt > MAX_BUSY_MILLISECONDS) {
      await setImmediate();
      pausedAt = performance.now();
    }
  }
  if (ids.size === 0) {
    throw refusal(plan.file, 'it lists nobody. Check that it is the right file, and all of it.');
  }
  if (skipped > 0) {
    reading.note(`Entries skipped for want of a name or an id: ${skipped}.`);
  }
}

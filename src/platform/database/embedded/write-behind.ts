// Postgres grows a table by writing empty pages, and leaves those to the kernel, which writes half a
// minute's worth at once while commits wait. Flushed often, they are never many.
import fs from 'node:fs';
import path from 'node:path';
import { SECOND_MS } from '../../time/durations.js';

const PAUSE_MS = { busy: SECOND_MS, idle: 4 * SECOND_MS };
/** Less than this is not worth a flush of its own. */
const MIN_GROWTH_BYTES = 256 * 1024;

/**
 * Keeps flushing the files that grow in `folder`, and gives the way to end that. `onLostWrite` is
 * called at once if the disk fails a write, since the kernel may tell nobody else of it.
 */
export function writeBehind(folder: string, onLostWrite: (error: unknown) => void): () => void {
  const findGrown = watchGrowth(folder);
  let timer = setTimeout(flushGrown, 0);

  function flushGrown(): void {
    const grown = findGrown();
    try {
      grown.forEach(flush);
    } catch (error) {
      return onLostWrite(error);
    }
    timer = setTimeout(flushGrown, grown.length > 0 ? PAUSE_MS.busy : PAUSE_MS.idle);
  }

  return () => clearTimeout(timer);
}

/** Each call gives the files that have grown by enough since they were last given. */
function watchGrowth(folder: string): () => string[] {
  let known = new Map<string, number>();
  return () => {
    const sizes = unlessGone(() => sizesIn(folder)) ?? new Map<string, number>();
    const grown: string[] = [];
    for (const [file, size] of sizes) {
      const before = Math.min(known.get(file) ?? size, size);
      if (size - before >= MIN_GROWTH_BYTES) grown.push(file);
      else sizes.set(file, before);
    }
    known = sizes;
    return grown;
  };
}

function sizesIn(folder: string): Map<string, number> {
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  return new Map(files.map((file) => [file, unlessGone(() => fs.statSync(file).size) ?? 0]));
}

function flush(file: string): void {
  const descriptor = unlessGone(() => fs.openSync(file, 'r'));
  if (descriptor === undefined) return;
  try {
    fs.fdatasyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Postgres deletes files as it likes. What cannot be read here is still flushed by its checkpoints. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

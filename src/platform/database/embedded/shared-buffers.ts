import os from 'node:os';

const MB = 2 ** 20;
const MIN_MB = 256;
/** Room for the indexes that a million payments are written to. */
const MAX_MB = 1024;
/** Half of what Postgres advises for a machine of its own, since the server runs here too. */
const SHARE_OF_MEMORY = 1 / 8;

/** The size of Postgres's cache of pages. It takes that memory only as it fills. */
export function sharedBuffersFor(memoryBytes: number): string {
  const megabytes = Math.floor((memoryBytes * SHARE_OF_MEMORY) / MB);
  return `${Math.min(Math.max(megabytes, MIN_MB), MAX_MB)}MB`;
}

/** The machine's memory, or a container's limit if that is less. */
export function usableMemoryBytes(): number {
  // With no limit, Node gives undefined, 0 or a huge number, by its version and the system.
  return Math.min(os.totalmem(), process.constrainedMemory() || Infinity);
}

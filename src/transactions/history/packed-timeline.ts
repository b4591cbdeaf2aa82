/** What a timeline is rebuilt from. */
export interface Outline {
  knownAfterMs: number;
  lastBeforeMs: number;
  sequences: number[];
}

export const MAX_PACKED_PAYMENTS = 511;

/** Where each part starts. Each sequence is held as its distance from the first. */
const AT = { knownAfterMs: 0, lastBeforeMs: 8, firstSequence: 16, distances: 24 } as const;
const DISTANCE_BYTES = 4;
const MAX_DISTANCE = 2 ** 31 - 1;

const bytes = Buffer.alloc(AT.distances + MAX_PACKED_PAYMENTS * DISTANCE_BYTES);
const view = new DataView(bytes.buffer, bytes.byteOffset);

/**
 * As a string of bytes, which takes half the room of an array, and which the garbage collector need
 * not look into. Undefined if it does not fit.
 */
export function pack({ knownAfterMs, lastBeforeMs, sequences }: Outline): string | undefined {
  if (sequences.length > MAX_PACKED_PAYMENTS) return undefined;
  const [firstSequence = 0] = sequences;
  view.setFloat64(AT.knownAfterMs, knownAfterMs);
  view.setFloat64(AT.lastBeforeMs, lastBeforeMs);
  view.setFloat64(AT.firstSequence, firstSequence);
  let end: number = AT.distances;
  for (const sequence of sequences) {
    if (Math.abs(sequence - firstSequence) > MAX_DISTANCE) return undefined;
    view.setInt32(end, sequence - firstSequence);
    end += DISTANCE_BYTES;
  }
  return bytes.toString('latin1', 0, end);
}

export function unpack(packed: string): Outline {
  const end = bytes.write(packed, 'latin1');
  const firstSequence = view.getFloat64(AT.firstSequence);
  const sequences: number[] = [];
  for (let at: number = AT.distances; at < end; at += DISTANCE_BYTES) {
    sequences.push(firstSequence + view.getInt32(at));
  }
  return {
    knownAfterMs: view.getFloat64(AT.knownAfterMs),
    lastBeforeMs: view.getFloat64(AT.lastBeforeMs),
    sequences,
  };
}

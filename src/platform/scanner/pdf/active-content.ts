import { Budget, Uninspectable } from './budget.js';
import { packedValues } from './object-stream.js';
import { readValue, streamStart, type Value } from './value.js';

/** Readers accept a header that starts anywhere in the first kilobyte. */
const HEADER_WINDOW_BYTES = 1024 + '%PDF-'.length;
const VALUE_START = /(?<=[\d\s\0])obj|trailer/g;
const ACTIVE_NAMES = Object.entries({
  '/JavaScript': 'PDF with JavaScript',
  '/JS': 'PDF with JavaScript',
  '/Launch': 'PDF that launches a program',
  '/EmbeddedFile': 'PDF with an embedded file',
  '/EmbeddedFiles': 'PDF with an embedded file',
  '/FileAttachment': 'PDF with an embedded file',
  '/RichMedia': 'PDF with rich media',
  '/XFA': 'PDF with an XFA form',
});

/** Names what a PDF would run or carry. Undefined for a plain PDF, and for any other file. */
export async function findActiveContent(bytes: Buffer): Promise<string | undefined> {
  if (!bytes.subarray(0, HEADER_WINDOW_BYTES).includes('%PDF-')) return undefined;
  try {
    for await (const { names } of valuesOf(bytes)) {
      const found = ACTIVE_NAMES.find(([name]) => names.has(name));
      if (found) return found[1];
    }
    return undefined;
  } catch (error) {
    if (error instanceof Uninspectable) return error.message;
    throw error;
  }
}

/**
 * Reads from everything that looks like the start of an object, wherever it lies, so that a false
 * cross-reference table hides nothing. Image data has no such start, and so raises no alarm.
 */
async function* valuesOf(bytes: Buffer): AsyncGenerator<Value> {
  const source = bytes.toString('latin1');
  const budget = new Budget();
  for (const match of source.matchAll(VALUE_START)) {
    const value = await readValue(source, match.index + match[0].length, budget);
    yield value;
    if (value.first === undefined) continue;
    const start = await streamStart(source, value, budget);
    if (start !== undefined) yield* packedValues(value, bytes.subarray(start), budget);
  }
}

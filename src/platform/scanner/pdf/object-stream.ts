import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { type Budget, Uninspectable } from './budget.js';
import { readValue, type Value } from './value.js';

const inflate = promisify(zlib.inflateRaw);
/** Lawful, but no ordinary writer packs objects with them, and we do not undo them. */
const OTHER_ENCODINGS = [
  ...['/ASCIIHexDecode', '/ASCII85Decode', '/LZWDecode', '/RunLengthDecode'],
  ...['/AHx', '/A85', '/LZW', '/RL', '/Predictor'],
];
/** Each stream costs at least this much of the budget, which bounds their number. */
const MIN_STREAM_COST = 1024;

/** The objects packed in a stream. `data` may run on past the stream's end. */
export async function* packedValues(
  dictionary: Value,
  data: Buffer,
  budget: Budget,
): AsyncGenerator<Value> {
  const source = await decode(dictionary, data, budget);
  const first = dictionary.first ?? 0;
  // The stream starts with pairs of an object's number and its offset.
  for (const [, offset] of source.slice(0, first).matchAll(/\b\d+\D+(\d+)/g)) {
    yield await readValue(source, first + Number(offset), budget);
  }
}

async function decode({ names }: Value, data: Buffer, budget: Budget): Promise<string> {
  if (OTHER_ENCODINGS.some((name) => names.has(name))) {
    throw new Uninspectable('PDF with objects hidden by an unusual encoding');
  }
  const plain = names.has('/Filter') ? await inflateWithin(data, budget) : unfiltered(data);
  budget.inflatableBytes -= Math.max(plain.length, MIN_STREAM_COST);
  if (budget.inflatableBytes <= 0) throw tooLarge();
  return plain.toString('latin1');
}

function unfiltered(data: Buffer): Buffer {
  const end = data.indexOf('endstream');
  return end < 0 ? data : data.subarray(0, end);
}

async function inflateWithin(data: Buffer, budget: Budget): Promise<Buffer> {
  const limits = {
    maxOutputLength: budget.inflatableBytes,
    finishFlush: zlib.constants.Z_SYNC_FLUSH,
  };
  try {
    // Past its two-byte header and with no check of its sum, since readers forgive a wrong one.
    return await inflate(data.subarray(2), limits);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge();
    // A damaged or locked PDF is not malware. Reading it fails later, with its own reason.
    return Buffer.alloc(0);
  }
}

function tooLarge(): Uninspectable {
  return new Uninspectable('PDF that inflates too far to inspect');
}

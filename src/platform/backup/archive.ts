import { createReadStream, createWriteStream } from 'node:fs';
import { Readable, type Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';
import { extract, type Pack, pack } from 'tar-stream';
import { messageOf, OperatorError } from '../operator-error.js';

export interface Entry {
  name: string;
  bytes: Buffer;
}

/** Writes a new gzipped tar that only its owner can read, with one entry in memory at a time. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const tar = pack();
  await Promise.all([
    pipeline(
      Readable.from(tar),
      createGzip({ level: constants.Z_BEST_SPEED }),
      createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true }),
    ),
    fill(tar, entries),
  ]);
}

async function fill(tar: Pack, entries: AsyncIterable<Entry>): Promise<void> {
  try {
    for await (const entry of entries) await add(tar, entry);
    tar.finalize();
  } catch (error) {
    tar.destroy(error as Error);
    throw error;
  }
}

function add(tar: Pack, { name, bytes }: Entry): Promise<void> {
  return new Promise((resolve, reject) => {
    const sink = tar.entry({ name, mode: 0o600 }, bytes, (error) =>
      error ? reject(error) : resolve(),
    );
    sink.on('error', reject);
  });
}

/** Ends only once the checksum of the whole file has held, so commit nothing before that. */
export async function* readArchive(file: string): AsyncGenerator<Entry, void> {
  const tar = extract();
  const source = createReadStream(file);
  // A failure of any stage also fails the loop below.
  pipeline(source, createGunzip(), tar as unknown as Writable).catch(() => undefined);
  try {
    for await (const entry of tar) yield { name: entry.header.name, bytes: await buffer(entry) };
  } catch (error) {
    throw new OperatorError(`${file} cannot be read as a whole backup (${messageOf(error)}).`);
  } finally {
    source.destroy();
  }
}

import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { pipeline, type Readable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { createGunzip } from 'node:zlib';

const GZIP_MAGIC = '\x1f\x8b';
const BZIP2_MAGIC = /^BZh[1-9]/;

const BUNZIP_SCRIPT = `
  const unbzip2 = require(require('node:worker_threads').workerData);
  process.stdin.pipe(unbzip2()).pipe(process.stdout);
`;

/** The content of a plain, gzip or bzip2 file. Progress is the share of the file that is read. */
export async function* unpackedBytes(
  path: string,
  progress?: (fraction: number) => void,
): AsyncGenerator<Buffer> {
  const handle = await open(path);
  try {
    const { size } = await handle.stat();
    const { buffer: magic } = await handle.read(Buffer.alloc(4), 0, 4, 0);
    const stored = handle.createReadStream({ start: 0 });
    for await (const chunk of unpack(stored, magic.toString('latin1'))) {
      progress?.(Math.min(stored.bytesRead / size, 1));
      yield chunk;
    }
  } finally {
    await handle.close();
  }
}

function unpack(stored: Readable, magic: string): AsyncIterable<Buffer> {
  if (magic.startsWith(GZIP_MAGIC)) {
    // Errors reach whoever iterates over the last stream.
    return pipeline(stored, createGunzip(), () => undefined);
  }
  return BZIP2_MAGIC.test(magic) ? bunzip(stored) : stored;
}

/** A bzip2 block cannot be unpacked in steps and takes long, so it gets a thread of its own. */
async function* bunzip(stored: Readable): AsyncGenerator<Buffer> {
  const worker = new Worker(BUNZIP_SCRIPT, {
    eval: true,
    execArgv: [],
    stdin: true,
    stdout: true,
    workerData: createRequire(import.meta.url).resolve('unbzip2-stream'),
  });
  const failure = once(worker, 'exit').then(
    () => undefined,
    () => new Error('broken bzip2 archive'),
  );
  stored.on('error', (error) => worker.stdout.destroy(error));
  stored.pipe(worker.stdin!);
  try {
    yield* worker.stdout;
    const error = await failure;
    if (error) {
      throw error;
    }
  } finally {
    stored.destroy();
    await worker.terminate();
  }
}

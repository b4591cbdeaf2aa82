import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../platform/operator-error.js';
import { PRODUCT_VERSION } from '../../platform/product.js';
import { MINUTE_MS, SECOND_MS } from '../../platform/time/durations.js';
import { ListRefused } from './readers/list-source.js';

const PAUSES_MS = [SECOND_MS, 3 * SECOND_MS];
const TIMEOUT_MS = 20 * MINUTE_MS;
const MAX_BYTES = 4 * 1024 ** 3;
// OFAC refuses some clients by their User-Agent.
const HEADERS = { 'user-agent': `Mozilla/5.0 (compatible; Maigadi/${PRODUCT_VERSION})` };

/** Saves an operator's URL to a file. Publishers have passing faults, so those are tried again. */
export async function download(url: string, file: string, signal?: AbortSignal): Promise<void> {
  refuseCredentials(url);
  for (let attempt = 0; ; attempt++) {
    try {
      return await downloadOnce(url, file, signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ListRefused) throw error;
      const pauseMs = PAUSES_MS[attempt];
      if (pauseMs === undefined) throw new ListRefused(`The download failed: ${causeOf(error)}.`);
      await sleep(pauseMs, undefined, { signal });
    }
  }
}

/** `fetch` refuses them too, but quotes the whole URL, and every member can read a refusal. */
function refuseCredentials(url: string): void {
  const { username, password } = new URL(url);
  if (username === '' && password === '') return;
  throw new ListRefused(
    'A URL with a user name or password cannot be downloaded. Import the list from a file instead.',
  );
}

async function downloadOnce(url: string, file: string, stop?: AbortSignal): Promise<void> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const signal = stop ? AbortSignal.any([stop, timeout]) : timeout;
  const { status, body } = await fetch(url, { headers: HEADERS, signal });
  if (status === 200 && body) return pipeline(body, bounded, createWriteStream(file));
  await body?.cancel();
  if (status >= 500 || status === 429) throw new Error(`the server answered ${status}`);
  throw new ListRefused(`The download failed: the server answered ${status}.`);
}

async function* bounded(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > MAX_BYTES) throw new ListRefused('The download is larger than 4 GB.');
    yield chunk;
  }
}

/** `fetch` says only "fetch failed" or "terminated", and keeps the reason in `cause`. */
function causeOf(error: unknown): string {
  const cause = messageOf((error as Error).cause ?? error);
  return messageOf(error) === 'terminated' ? `it was cut short (${cause})` : cause;
}

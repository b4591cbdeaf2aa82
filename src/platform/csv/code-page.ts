import type { Readable } from 'node:stream';

export function guessCodePage(bytes: Readable): Promise<string> {
  bytes.destroy();
  return Promise.resolve('windows-1252');
}

import type { Readable } from 'node:stream';
import { analyse } from 'chardet';
import { confirmWindows1252, slices } from './csv-encoding.js';

const SAMPLE_BYTES = 64 * 1024;
/** Of 100. Multi-byte text that is merely possible scores 10. */
const LEAST_CONFIDENCE = 20;
/** A few accented names fit many code pages, so another must beat the Western one clearly. */
const LEAD_OVER_WESTERN = 1.5;

const WESTERN = ['ISO-8859-1', 'windows-1252'];
const MULTI_BYTE = ['gb18030', 'big5', 'shift_jis', 'euc-jp', 'euc-kr'];
/** chardet names the ISO page unless a byte rules it out, but exports come from Windows. */
const WINDOWS_PAGES = new Map([
  ['iso-8859-2', 'windows-1250'],
  ['iso-8859-7', 'windows-1253'],
  ['iso-8859-8', 'windows-1255'],
  ['iso-8859-9', 'windows-1254'],
]);

/** The likeliest code page of a file that is not Unicode. */
export async function guessCodePage(open: () => Readable): Promise<string> {
  const guess = guessFrom(await linesBeyondAscii(open()));
  if (guess && MULTI_BYTE.includes(guess)) return guess;
  const western = await confirmWindows1252(open());
  return guess ?? western;
}

function guessFrom(sample: Buffer): string | undefined {
  const matches = analyse(sample);
  const western = matches.find(({ name }) => WESTERN.includes(name))?.confidence ?? 0;
  const [best] = matches;
  if (!best || best.confidence < Math.max(LEAST_CONFIDENCE, western * LEAD_OVER_WESTERN)) {
    return undefined;
  }
  const name = best.name.toLowerCase();
  const isUsual = MULTI_BYTE.includes(name) || /^(windows-125[0-7]|koi8-r)$/.test(name);
  return isUsual ? name : WINDOWS_PAGES.get(name);
}

/** Only these lines say anything of the code page, and they may be far down the file. */
async function linesBeyondAscii(bytes: Readable): Promise<Buffer> {
  let sample = '';
  let unfinished = '';
  const keep = (line: string): void => {
    if (/[\x80-\xff]/.test(line)) sample += `${line}\n`;
  };
  for await (const slice of slices(bytes)) {
    const lines = (unfinished + slice.toString('latin1')).split(/[\r\n]/);
    unfinished = lines.pop()?.slice(0, SAMPLE_BYTES) ?? '';
    lines.forEach(keep);
    if (sample.length >= SAMPLE_BYTES) break;
  }
  keep(unfinished);
  return Buffer.from(sample, 'latin1');
}

import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import iconv from 'iconv-lite';
import { UnreadableCsv } from './unreadable-csv.js';

export type CsvEncoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

const SLICE_BYTES = 16 * 1024;
const SAVE_AGAIN = 'Save it as "CSV UTF-8" and try again.';

/** Matched against the first bytes, read as Latin-1. */
const OTHER_FILES: [string, (start: string) => boolean][] = [
  ['an Excel workbook or a zip archive', (start) => start.startsWith('PK\x03\x04')],
  ['an Excel workbook', (start) => start.startsWith('\xd0\xcf\x11\xe0')],
  ['a gzip archive', (start) => start.startsWith('\x1f\x8b')],
  ['a PDF document', (start) => start.startsWith('%PDF-')],
  ['an HTML page', (start) => /^\W*<(!doctype html|html|head|body|table|meta)\b/i.test(start)],
  ['an XML document', (start) => /^\W*<\?xml/.test(start)],
];

/** May read the whole file, since the first byte that is not UTF-8 can be its last. */
export async function detectEncoding(open: () => Readable): Promise<CsvEncoding> {
  return (await detectUnicode(open)) ?? (await confirmWindows1252(open()));
}

/** Undefined for text in a code page. */
export async function detectUnicode(open: () => Readable): Promise<CsvEncoding | undefined> {
  const start = await readStart(open());
  refuseOtherFiles(start);
  const utf16 = utf16Of(start);
  if (utf16) {
    return utf16;
  }
  if (start.includes('\0')) {
    throw new UnreadableCsv(`The file is not text. ${SAVE_AGAIN}`);
  }
  return (await isUtf8(open())) ? 'utf-8' : undefined;
}

/** Refuses, by name, a file whose first bytes (read as Latin-1) show it to be something else. */
export function refuseOtherFiles(start: string): void {
  const otherFile = OTHER_FILES.find(([, matches]) => matches(start));
  if (otherFile) {
    throw new UnreadableCsv(`The file is ${otherFile[0]}, not CSV. ${SAVE_AGAIN}`);
  }
}

/** The text in small pieces, without a byte order mark. */
export async function* decodeText(bytes: Readable, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const slice of slices(bytes)) {
    yield decoder.write(slice);
  }
  yield decoder.end() ?? '';
}

/** A file in memory arrives as one chunk, and must not hold up the event loop. */
export async function* slices(bytes: Readable, size = SLICE_BYTES): AsyncGenerator<Buffer> {
  for await (const chunk of bytes as AsyncIterable<Buffer | string>) {
    const buffer = typeof chunk === 'string' ? Buffer.from(chunk) : chunk;
    for (let start = 0; start < buffer.length; start += size) {
      yield buffer.subarray(start, start + size);
      await setImmediate();
    }
  }
}

export async function readStart(bytes: Readable): Promise<string> {
  let start = '';
  for await (const slice of slices(bytes)) {
    start += slice.toString('latin1');
    if (start.length >= SLICE_BYTES) {
      break;
    }
  }
  return start;
}

/** Without a byte order mark, UTF-16 shows in the zero byte that each ASCII character has. */
function utf16Of(start: string): CsvEncoding | undefined {
  if (start.startsWith('\xff\xfe') || /^([^\0]\0){3}/.test(start)) {
    return 'utf-16le';
  }
  if (start.startsWith('\xfe\xff') || /^(\0[^\0]){3}/.test(start)) {
    return 'utf-16be';
  }
  return undefined;
}

async function isUtf8(bytes: Readable): Promise<boolean> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const accepts = (slice?: Buffer): boolean => {
    try {
      decoder.decode(slice, { stream: slice !== undefined });
      return true;
    } catch {
      return false;
    }
  };
  for await (const slice of slices(bytes)) {
    if (!accepts(slice)) {
      return false;
    }
  }
  return accepts();
}

/** Windows-1252 forms valid UTF-8 only by rare chance: more than that means a mix of the two. */
export async function confirmWindows1252(bytes: Readable): Promise<CsvEncoding> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let valid = 0;
  let invalid = 0;
  for await (const slice of slices(bytes)) {
    const text = decoder.decode(slice, { stream: true });
    valid += text.match(/[^\p{ASCII}\ufffd]/gu)?.length ?? 0;
    invalid += text.match(/\ufffd/g)?.length ?? 0;
  }
  if (valid * 100 > invalid) {
    throw new UnreadableCsv(
      `The file mixes UTF-8 with other bytes, so some letters would be misread. ${SAVE_AGAIN}`,
    );
  }
  return 'windows-1252';
}

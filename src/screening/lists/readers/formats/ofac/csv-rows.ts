import { pipeline, Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { parse as parseText } from 'csv-parse/sync';
import { decodeText, detectEncoding } from '../../../../../platform/csv/csv-encoding.js';
import { UnreadableCsv } from '../../../../../platform/csv/csv-table.js';
import {
  CUT_SHORT,
  type ListFile,
  type Progress,
  readBytes,
  refusal,
} from '../../files/list-file.js';

const END_MARK = '\x1a';
const NULL_MARK = '-0-';
const FIRST_ROWS = 100;
const OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n'],
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  max_record_size: 1024 * 1024,
};

/** The files of a set have no headers, and differ in their number of columns. */
const WIDTHS = { primary: 12, addresses: 6, aliases: 5, comments: 2 };

export type Role = keyof typeof WIDTHS;

export function roleOf(file: ListFile): Role | undefined {
  // OFAC writes a bare number first, and quotes all text.
  if (!/^\d+,("|\d+,("|-0-))/.test(file.head)) {
    return undefined;
  }
  const width = firstRows(file)[0]?.length;
  return (Object.keys(WIDTHS) as Role[]).find((role) => WIDTHS[role] === width);
}

export function firstRows(file: ListFile): string[][] {
  const lines = file.head.split('\n', FIRST_ROWS).join('\n');
  return parseText(lines, { ...OPTIONS, skip_records_with_error: true });
}

/** Cells keep their spaces, since a remark may be cut at one. */
export async function* readOfacRows(
  file: ListFile,
  role: Role,
  progress?: Progress,
): AsyncGenerator<string[]> {
  let hasEnded = false;
  for await (const cells of parseFile(file, progress)) {
    hasEnded = cells.length === 1 && cells[0] === END_MARK;
    if (cells.length === WIDTHS[role]) {
      yield cells.map((cell) => (cell.trim() === NULL_MARK ? '' : cell));
    } else if (!hasEnded) {
      throw refusal(file, `a row has ${cells.length} of ${WIDTHS[role]} cells, ${CUT_SHORT}`);
    }
  }
  if (!hasEnded) {
    throw refusal(file, `it lacks the byte 0x1A that ends OFAC's files, ${CUT_SHORT}`);
  }
}

async function* parseFile(file: ListFile, progress?: Progress): AsyncGenerator<string[]> {
  try {
    const encoding = await detectEncoding(() => Readable.from(readBytes(file)));
    const bytes = Readable.from(readBytes(file, progress), { objectMode: false });
    // Errors reach whoever iterates over the last stream.
    yield* pipeline(decodeText(bytes, encoding), parse(OPTIONS), () => undefined);
  } catch (error) {
    if (error instanceof CsvError || error instanceof UnreadableCsv) {
      throw refusal(file, `its rows cannot be read, ${CUT_SHORT}`);
    }
    throw error;
  }
}

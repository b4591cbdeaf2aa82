import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { CsvError, type Options, parse, type Parser } from 'csv-parse';
import { slices } from './csv-encoding.js';
import { UnreadableCsv } from './unreadable-csv.js';

export interface CsvRow {
  /** The line that the row starts on, counted from 1. */
  line: number;
  cells: string[];
}

/** Bytes are UTF-8, and may be cut anywhere. */
type Text = AsyncIterable<string | Buffer>;

interface ParserInternals {
  api: { __onRecord(push: unknown): unknown };
  state: { record: string[]; expectedRecordLength: number };
}

/** A sample is parsed before V8 has optimized the parser, at more than a millisecond a kilobyte. */
const SAMPLE_SLICE_BYTES = 1024;
const LINE_END = /\r\n|\r|\n/g;
const QUOTED_THEN_SPACES = /^"([^"]*)"\s+$/;

const PARSE_OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1024 * 1024,
};

/** Every row that is not blank, with its cells as they were written. */
export async function* parseRows(text: Text, delimiter: string): AsyncGenerator<CsvRow> {
  for await (const rows of parseBatches(text, delimiter)) {
    yield* rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== ''));
  }
}

/** Every row, blank ones too: those that each piece of the text completes. */
export async function* parseBatches(text: Text, delimiter: string): AsyncGenerator<CsvRow[]> {
  const parser = createParser(delimiter);
  const rows: CsvRow[] = [];
  let line = 1;
  parser.on('data', (cells: string[]) => {
    rows.push({ line, cells });
    line += 1 + lineEndsIn(cells);
  });
  const failure = finished(parser).catch((error: unknown) => error);
  // Rows reach the listener as they are parsed only once the stream has begun to flow.
  await setImmediate();
  for await (const piece of text) {
    await new Promise((resolve) => parser.write(piece, resolve));
    if (parser.errored) break;
    yield rows.splice(0);
  }
  if (!parser.errored) parser.end();
  const error = await failure;
  yield rows;
  if (error instanceof CsvError) {
    throw new UnreadableCsv(
      `A quotation mark on line ${line} or after it is never closed, or a row is far too long. ` +
        'If the file was cut short, get it again; otherwise mend that row.',
    );
  }
  if (error instanceof Error) throw error;
}

/**
 * Even when told to allow it, csv-parse builds and drops an error for each row that differs in width
 * from the first: every blank line, and every row under a title. That costs four times as much as
 * reading the row, and no option stops it, so the parser is made to expect the width that it finds.
 */
function createParser(delimiter: string): Parser {
  const parser = parse({ ...PARSE_OPTIONS, delimiter });
  const { api, state } = parser as unknown as ParserInternals;
  const onRecord = api.__onRecord.bind(api);
  api.__onRecord = (push) => {
    state.expectedRecordLength = state.record.length;
    return onRecord(push);
  };
  return parser;
}

/** The rows of the start of a file, which may end inside a quoted cell. */
export async function parseSample(sample: string, delimiter: string): Promise<CsvRow[]> {
  const rows: CsvRow[] = [];
  const pieces = slices(Readable.from([sample]), SAMPLE_SLICE_BYTES);
  try {
    for await (const row of parseRows(pieces, delimiter)) rows.push(row);
  } catch (error) {
    // Real damage shows when the whole file is read.
    if (!(error instanceof UnreadableCsv)) throw error;
  }
  return rows;
}

/** Without the spaces around it, and the quotation marks that stay where spaces follow them. */
export function trimCell(cell: string): string {
  return (cell.startsWith('"') ? cell.replace(QUOTED_THEN_SPACES, '$1') : cell).trim();
}

function lineEndsIn(cells: string[]): number {
  let count = 0;
  for (const cell of cells) {
    if (cell.includes('\n') || cell.includes('\r')) count += cell.match(LINE_END)?.length ?? 0;
  }
  return count;
}

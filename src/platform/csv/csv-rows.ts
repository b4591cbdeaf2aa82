import { pipeline, Readable } from 'node:stream';
import { CsvError, type Options, parse } from 'csv-parse';
import { UnreadableCsv } from './unreadable-csv.js';

export interface CsvRow {
  /** The line that the row starts on, counted from 1. */
  line: number;
  cells: string[];
}

const LINE_END = /\r\n|\r|\n/g;

const PARSE_OPTIONS: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: 1024 * 1024,
};

/** Every row that is not blank, with its cells as they were written. */
export async function* parseRows(
  text: AsyncIterable<string>,
  delimiter: string,
): AsyncGenerator<CsvRow> {
  const parser = parse({ ...PARSE_OPTIONS, delimiter });
  // Errors reach the loop below through the parser.
  pipeline(Readable.from(text, { highWaterMark: 1 }), parser, () => undefined);
  let line = 1;
  try {
    for await (const cells of parser as AsyncIterable<string[]>) {
      if (cells.some((cell) => cell.trim() !== '')) {
        yield { line, cells };
      }
      line += 1 + (cells.join().match(LINE_END)?.length ?? 0);
    }
  } catch (error) {
    if (error instanceof CsvError) {
      throw new UnreadableCsv(
        `A quotation mark on line ${line} or after it is never closed, or a row is far too long. ` +
          'If the file was cut short, get it again; otherwise mend that row.',
      );
    }
    throw error;
  }
}

import { Readable } from 'node:stream';
import {
  type CsvRow,
  type CsvTable,
  headerKey,
  MissingCsvHeader,
  openCsvTable,
  UnreadableCsv,
} from '../../../../platform/csv/csv-table.js';
import { CUT_SHORT, type ListFile, type Progress, readBytes, refusal } from './list-file.js';

export type HeaderTest = (cells: string[]) => boolean;

export interface TableRow extends CsvRow {
  /** The cell under a header, however the file spells it. It is empty where there is none. */
  get(header: string): string;
}

export function hasColumns(...headers: string[]): HeaderTest {
  return (cells) => {
    const keys = cells.map(headerKey);
    return headers.every((header) => keys.includes(headerKey(header)));
  };
}

/** The file's header, if it has one that passes the test. */
export async function findHeader(file: ListFile, test: HeaderTest): Promise<string[] | undefined> {
  try {
    return (await openTable(file, test)).header;
  } catch (error) {
    if (error instanceof MissingCsvHeader) {
      return undefined;
    }
    throw asRefusal(file, error);
  }
}

export async function* readTable(
  file: ListFile,
  test: HeaderTest,
  progress: Progress,
): AsyncGenerator<TableRow> {
  try {
    let fraction = 0;
    const table = await openTable(file, test, (read) => (fraction = read));
    const columnOf = columnFinder(table.header);
    let reported = 0;
    for await (const row of wholeRows(file, table)) {
      if (fraction > reported) {
        reported = fraction;
        progress(fraction);
      }
      yield { ...row, get: (header) => row.cells[columnOf(header)] ?? '' };
    }
  } catch (error) {
    throw asRefusal(file, error);
  }
}

function openTable(file: ListFile, test: HeaderTest, progress?: Progress): Promise<CsvTable> {
  return openCsvTable(() => Readable.from(readBytes(file, progress), { objectMode: false }), test);
}

/** Some programs leave out a row's empty last cells, so only a lone short last row is a cut. */
async function* wholeRows(file: ListFile, { header, rows }: CsvTable): AsyncGenerator<CsvRow> {
  let shortestRow = header.length;
  let suspectLine: number | undefined;
  for await (const row of rows) {
    if (row.cells.length > header.length) {
      throw refusal(
        file,
        `line ${row.line} has more cells than the header. Give every column a header, and put ` +
          'quotation marks around a value that holds a comma.',
      );
    }
    const isFirstShortRow = row.cells.length < header.length && shortestRow === header.length;
    suspectLine = isFirstShortRow ? row.line : undefined;
    shortestRow = Math.min(shortestRow, row.cells.length);
    yield row;
  }
  if (suspectLine !== undefined) {
    throw refusal(file, `its last row, on line ${suspectLine}, lacks cells, ${CUT_SHORT}`);
  }
}

function columnFinder(header: string[]): (name: string) => number {
  const keys = header.map(headerKey);
  const columns = new Map<string, number>();
  return (name) => {
    const column = columns.get(name) ?? keys.indexOf(headerKey(name));
    columns.set(name, column);
    return column;
  };
}

function asRefusal(file: ListFile, error: unknown): unknown {
  return error instanceof UnreadableCsv ? refusal(file, error.message) : error;
}

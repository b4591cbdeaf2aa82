import type { Readable } from 'node:stream';
import { foldText } from '../text/fold.js';
import { decodeText, detectEncoding } from './csv-encoding.js';
import { type CsvRow, parseRows, parseSample, trimCell } from './csv-rows.js';
import { MissingCsvHeader, UnreadableCsv } from './unreadable-csv.js';

export { type CsvRow, MissingCsvHeader, UnreadableCsv };

export const SAMPLE_CHARACTERS = 32 * 1024;
const MAX_HEADER_LINE = 50;
export const SEPARATOR_LINE = /^"?sep=(.)"?\s*[\r\n]/i;
/** In a file of one column, the comma of `Bello, Musa` is part of the cell. */
const NO_DELIMITER = '\x1f';
const DELIMITERS = [NO_DELIMITER, ',', ';', '\t', '|'];

export interface CsvTable {
  header: string[];
  /** Can be read once. A row has more or fewer cells than the header where the file's row does. */
  rows: AsyncIterable<CsvRow>;
}

interface Layout {
  delimiter: string;
  header: CsvRow;
}

/** A header in one spelling: `Date of Birth` and `date_of_birth` are both `dateofbirth`. */
export function headerKey(text: string): string {
  return foldText(text).replace(/[^\p{Letter}\p{Number}]/gu, '');
}

/**
 * Opens a CSV file as people save them, in any usual encoding and with any usual delimiter.
 * `open` is called several times, and must give the bytes from their start each time.
 */
export async function openCsvTable(
  open: () => Readable,
  isHeader: (cells: string[]) => boolean,
): Promise<CsvTable> {
  const encoding = await detectEncoding(open);
  const openText = (): AsyncIterable<string> => decodeText(open(), encoding);
  const layout = await findLayout(await readSample(openText()), isHeader);
  const header = tidy(layout.header.cells, 0);
  return { header, rows: rowsBelowHeader(openText, layout, header.length) };
}

async function* rowsBelowHeader(
  openText: () => AsyncIterable<string>,
  layout: Layout,
  width: number,
): AsyncGenerator<CsvRow> {
  for await (const { line, cells } of parseRows(openText(), layout.delimiter)) {
    if (line > layout.header.line) {
      yield { line, cells: tidy(cells, width) };
    }
  }
}

/** The start of the text: all of it, or at least `SAMPLE_CHARACTERS`. */
export async function readSample(text: AsyncIterable<string>): Promise<string> {
  let sample = '';
  for await (const piece of text) {
    sample += piece;
    if (sample.length >= SAMPLE_CHARACTERS) {
      break;
    }
  }
  if (sample.trim() === '') {
    throw new UnreadableCsv('The file is empty. Save it again with its rows.');
  }
  return sample;
}

/** The delimiter is the one that splits the header into most cells. */
async function findLayout(sample: string, isHeader: (cells: string[]) => boolean): Promise<Layout> {
  const declared = SEPARATOR_LINE.exec(sample)?.[1];
  let best: Layout | undefined;
  for (const delimiter of declared ? [declared] : DELIMITERS) {
    const header = await findHeader(sample, delimiter, isHeader);
    if (header && header.cells.length > (best?.header.cells.length ?? 0)) {
      best = { delimiter, header };
    }
  }
  if (!best) {
    throw new MissingCsvHeader(
      'The file has no header row with the expected columns. Add one above the first row.',
    );
  }
  return best;
}

async function findHeader(
  sample: string,
  delimiter: string,
  isHeader: (cells: string[]) => boolean,
): Promise<CsvRow | undefined> {
  const rows = await parseSample(sample, delimiter);
  return rows.find(
    ({ line, cells }) =>
      line <= MAX_HEADER_LINE &&
      !SEPARATOR_LINE.test(`${cells.join(delimiter)}\n`) &&
      isHeader(tidy(cells, 0)),
  );
}

/** Trims the cells, and drops the empty ones that trail beyond `width`. */
function tidy(cells: string[], width: number): string[] {
  const trimmed = cells.map(trimCell);
  const usedWidth = trimmed.findLastIndex((cell) => cell !== '') + 1;
  return trimmed.slice(0, Math.max(width, usedWidth));
}

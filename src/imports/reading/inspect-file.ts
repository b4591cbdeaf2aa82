import { guessCodePage } from '../../platform/csv/code-page.js';
import {
  decodeText,
  detectUnicode,
  readStart,
  refuseOtherFiles,
} from '../../platform/csv/csv-encoding.js';
import { readSample, UnreadableCsv } from '../../platform/csv/csv-table.js';
import { ApiError } from '../../platform/http/api-error.js';
import { asRefusal, type OpenFile } from './file-rows.js';
import type { LayoutHints } from './layout.requests.js';
import type { FileLayout } from './layout/file-layout.js';
import { findTable, type Table } from './layout/find-table.js';
import { uniqueHeaders } from './layout/header-names.js';
import { readTitleLines } from './layout/title-lines.js';
import { shownCells } from './rows/shown-cells.js';
import { storable, usedWidth } from './values/cells.js';

const SAMPLE_ROWS = 20;
const MAX_COLUMNS = 500;

export interface Inspection {
  layout: FileLayout;
  /** The first rows, by header. */
  sampleRows: Record<string, string>[];
}

/** Works out how a file is laid out, where the hints do not say. */
export async function inspectFile(open: OpenFile, hints: LayoutHints): Promise<Inspection> {
  try {
    const encoding = await findEncoding(open, hints);
    const sample = await readSample(decodeText(open(), encoding.encoding));
    const table = await findTable(sample, hints);
    refuseIfNoTable(table, sample, hints);
    const layout = { ...encoding, lineEnds: lineEndsOf(sample), ...describeTable(table) };
    return { layout, sampleRows: sampleOf(table, layout) };
  } catch (error) {
    throw asRefusal(error);
  }
}

async function findEncoding(
  open: OpenFile,
  hints: LayoutHints,
): Promise<Pick<FileLayout, 'encoding' | 'encodingIsGuess'>> {
  if (hints.encoding) {
    refuseOtherFiles(await readStart(open()));
    return { encoding: hints.encoding, encodingIsGuess: false };
  }
  const unicode = await detectUnicode(open);
  return { encoding: unicode ?? (await guessCodePage(open)), encodingIsGuess: !unicode };
}

function refuseIfNoTable({ header, rows }: Table, sample: string, hints: LayoutHints): void {
  if (/^\s*(\{\s*"|\[\s*\{)/.test(sample)) {
    throw new UnreadableCsv('The file is JSON, not CSV. Export it as CSV and try again.');
  }
  if (hints.headerLine && !header) {
    throw ApiError.invalidField(
      'headerLine',
      'must be a line with headers near the top of the file',
    );
  }
  if (rows.some(({ cells }) => usedWidth(cells) > MAX_COLUMNS)) {
    throw new UnreadableCsv(`The file has more than ${MAX_COLUMNS} columns. Remove some.`);
  }
  if (!rows.some(({ cells }) => usedWidth(cells) > 1)) {
    throw ApiError.invalidField(
      'delimiter',
      'must be the mark between the columns: no row splits into two or more, or a quotation mark is never closed',
    );
  }
}

function describeTable({
  delimiter,
  header,
  rows,
}: Table): Omit<FileLayout, 'encoding' | 'encodingIsGuess' | 'lineEnds'> {
  const headerLine = header?.line ?? 0;
  const below = rows.filter(({ line }) => line >= headerLine);
  const width = Math.min(
    MAX_COLUMNS,
    header?.cells.length ?? below.reduce((most, { cells }) => Math.max(most, cells.length), 0),
  );
  const used = below.reduce((most, { cells }) => Math.max(most, usedWidth(cells)), 0);
  return {
    delimiter,
    headerLine,
    headers: uniqueHeaders(header?.cells ?? [], header ? Math.min(width, used) : width),
    width,
    stated: readTitleLines(rows.filter(({ line }) => line < headerLine)),
  };
}

function lineEndsOf(sample: string): FileLayout['lineEnds'] {
  const first = /\r\n|\r|\n/.exec(sample)?.[0];
  if (first === '\r\n') return 'CRLF';
  return first === '\r' ? 'CR' : 'LF';
}

function sampleOf({ rows }: Table, { headerLine, headers }: FileLayout): Record<string, string>[] {
  return rows
    .filter(({ line }) => line > headerLine)
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => shownCells(cells, headers))
    .map((cells) =>
      Object.fromEntries(headers.map((header, index) => [header, storable(cells[index] ?? '')])),
    );
}

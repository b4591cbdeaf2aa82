import type { Readable } from 'node:stream';
import { decodeText } from '../../platform/csv/csv-encoding.js';
import { type CsvRow, parseBatches } from '../../platform/csv/csv-rows.js';
import { UnreadableCsv } from '../../platform/csv/unreadable-csv.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { FileLayout } from './layout/file-layout.js';
import { cleanCell } from './values/cells.js';

/** Bounds the memory that finding repeated rows takes. */
export const MAX_ROWS = 5_000_000;
const BATCH_ROWS = 1000;

/** Gives the bytes of a file from their start, each time that it is called. */
export type OpenFile = () => Readable;

/** The rows below the header, blank ones too, in batches. The event loop turns between them. */
export async function* fileRows(open: OpenFile, layout: FileLayout): AsyncGenerator<CsvRow[]> {
  let count = 0;
  try {
    for await (const parsed of parseBatches(
      decodeText(open(), layout.encoding),
      layout.delimiter,
    )) {
      const rows = parsed
        .filter(({ line }) => line > layout.headerLine)
        .map(({ line, cells }) => ({ line, cells: cells.map(cleanCell) }));
      count += rows.length;
      if (count > MAX_ROWS) {
        const limit = MAX_ROWS.toLocaleString('en');
        throw new UnreadableCsv(`The file has more than ${limit} rows. Split it by date.`);
      }
      while (rows.length > 0) yield rows.splice(0, BATCH_ROWS);
    }
  } catch (error) {
    throw asRefusal(error);
  }
}

/** An unreadable file is the caller's to mend. Any other error stays what it is. */
export function asRefusal(error: unknown): unknown {
  if (!(error instanceof UnreadableCsv)) return error;
  const errors = [{ path: 'file', message: error.message }];
  return new ApiError(400, 'unreadable_file', error.message, { errors });
}

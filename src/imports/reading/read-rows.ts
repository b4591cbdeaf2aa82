import { fileRows, type OpenFile } from './file-rows.js';
import type { ReadRow } from './read-row.js';
import type { ReadingPlan } from './reading-plan.js';
import { RowReader } from './rows/row-reader.js';

/** What each row below the header is, in file order and in batches. */
export async function* readRows(open: OpenFile, plan: ReadingPlan): AsyncGenerator<ReadRow[]> {
  const reader = new RowReader(plan);
  for await (const rows of fileRows(open, plan.layout)) {
    yield rows.map((row) => reader.read(row));
  }
}

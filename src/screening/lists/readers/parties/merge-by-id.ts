import { type Progress, stageOf } from '../files/list-file.js';
import type { PartyDraft } from './party-draft.js';

/** Joins the rows that share an id. It reads twice, so as to hold only unfinished parties. */
export async function* mergeById(
  readRows: (progress: Progress) => AsyncIterable<PartyDraft>,
  progress: Progress,
): AsyncGenerator<PartyDraft> {
  const rowCounts = new Map<string, number>();
  for await (const { id } of readRows(stageOf(progress, 0, 0.5))) {
    countRow(rowCounts, id);
  }
  yield* mergeCounted(readRows(stageOf(progress, 0.5, 1)), rowCounts);
}

export function countRow(rowCounts: Map<string, number>, id: string): void {
  rowCounts.set(id, (rowCounts.get(id) ?? 0) + 1);
}

/** Yields each party at its last row, and uses up the counts. */
export async function* mergeCounted(
  rows: AsyncIterable<PartyDraft>,
  rowCounts: Map<string, number>,
): AsyncGenerator<PartyDraft> {
  const unfinished = new Map<string, PartyDraft>();
  for await (const row of rows) {
    const earlier = unfinished.get(row.id);
    earlier?.absorb(row);
    const rowsLeft = (rowCounts.get(row.id) ?? 1) - 1;
    // Rows without an id stay apart, so that each is counted as skipped.
    if (rowsLeft > 0 && row.id !== '') {
      rowCounts.set(row.id, rowsLeft);
      unfinished.set(row.id, earlier ?? row);
    } else {
      rowCounts.delete(row.id);
      unfinished.delete(row.id);
      yield earlier ?? row;
    }
  }
  yield* unfinished.values();
}

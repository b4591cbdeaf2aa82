import { compare, groupBy } from './compare.js';
import { columnsOf, PAYMENT_COLUMNS } from './stored-payment.js';

const RUNS = `
  SELECT id, upload_id, status, total_rows, valid_rows, duplicate_rows, (
    SELECT count(*)::int FROM transactions WHERE import_id = run.id
  ) AS stored_rows
  FROM import_runs AS run ORDER BY created_at`;

const ROWS = `
  SELECT ${PAYMENT_COLUMNS} FROM transactions WHERE import_id = $1 ORDER BY sequence`;

/** A start whose answer was lost makes a second run of the file, which must find only duplicates. */
function checkRun({ id, upload_id: _, ...run }, fileRows, isFirst) {
  const stored = isFirst ? fileRows : 0;
  return compare(`Run ${id}`, run, {
    status: 'COMPLETED',
    total_rows: fileRows,
    valid_rows: stored,
    duplicate_rows: fileRows - stored,
    stored_rows: stored,
  });
}

async function checkFile(sql, { runId, rows }, runs) {
  if (!runs.some(({ id }) => id === runId)) return [`Run ${runId} is missing`];
  const inTimeOrder = rows.toSorted((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp));
  const stored = await sql(ROWS, [runs[0].id]);
  return [
    ...runs.flatMap((run, index) => checkRun(run, rows.length, index === 0)),
    ...inTimeOrder.flatMap((row, index) =>
      compare(`Row ${index} of run ${runId}`, stored[index], columnsOf(row)),
    ),
  ];
}

export async function checkImports({ sql, journal }) {
  const runs = groupBy(await sql(RUNS), (run) => run.upload_id);
  const problems = [];
  for (const file of journal.imports)
    problems.push(...(await checkFile(sql, file, runs.of(file.uploadId))));
  return problems;
}

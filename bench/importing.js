import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { leavesOf } from './workload.js';

const IMPORTS = '/transactions/imports';
const ROWS_PER_FILE = 100_000;
const POLL_MS = 250;

/** The payments as a file, with a column for each of their fields. */
export function csvOf(nextPayment, count) {
  const rows = Array.from({ length: count }, () => Object.fromEntries(leavesOf(nextPayment())));
  const columns = [...new Set(rows.slice(0, 1000).flatMap(Object.keys))];
  return { columns, content: new Blob([stringify(rows, { header: true, columns })]) };
}

/** Gives the run's route. */
export async function startRun(call, { columns, content }) {
  // Making the file blocked this process, which has yet to see which connections closed meanwhile.
  await sleep(100);
  const mappings = Object.fromEntries(columns.map((column) => [column, column]));
  return uploadAndRun(call, content, { mappings });
}

/** Gives the run's route. `settings` say how the file is read. */
export async function uploadAndRun(call, content, settings) {
  const form = new FormData();
  form.set('file', content, 'bench.csv');
  const { uploadToken } = await call('POST', `${IMPORTS}/inspect`, form);
  const { data } = await call('POST', `${IMPORTS}/runs`, { uploadToken, ...settings });
  return `${IMPORTS}/${data.id}`;
}

/** Stores payments sooner than the API would, and gives how many. */
export async function importPayments(call, nextPayment, count) {
  let imported = 0;
  while (imported < count) {
    const rows = Math.min(count - imported, ROWS_PER_FILE);
    await untilStored(call, await startRun(call, csvOf(nextPayment, rows)), rows);
    imported += rows;
    console.log(`${imported} of ${count} payments are imported.`);
  }
  return imported;
}

/** Waits for a run's end, and fails unless it stored so many rows. */
export async function untilStored(call, route, rows) {
  let { data: run } = await call('GET', route);
  while (run.completedAt === null) {
    await sleep(POLL_MS);
    ({ data: run } = await call('GET', route));
  }
  if (run.validRows !== rows) throw new Error(`Not every row was stored: ${JSON.stringify(run)}`);
}

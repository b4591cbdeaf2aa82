import { setTimeout as sleep } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { leavesOf } from './workload.js';

const IMPORTS = '/transactions/imports';
const ROWS_PER_FILE = 100_000;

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
  const form = new FormData();
  form.set('file', content, 'bench.csv');
  const { uploadToken } = await call('POST', `${IMPORTS}/inspect`, form);
  const mappings = Object.fromEntries(columns.map((column) => [column, column]));
  const { data } = await call('POST', `${IMPORTS}/runs`, { uploadToken, mappings });
  return `${IMPORTS}/${data.id}`;
}

/** Stores payments sooner than the API would, and gives how many. */
export async function importPayments(call, nextPayment, count) {
  let imported = 0;
  while (imported < count) {
    const rows = Math.min(count - imported, ROWS_PER_FILE);
    const run = await endOf(call, await startRun(call, csvOf(nextPayment, rows)));
    if (run.validRows !== rows) throw new Error(`Not every row was stored: ${JSON.stringify(run)}`);
    imported += rows;
    console.log(`${imported} of ${count} payments are imported.`);
  }
  return imported;
}

async function endOf(call, route) {
  for (;;) {
    const { data } = await call('GET', route);
    if (data.completedAt) return data;
    await sleep(1000);
  }
}

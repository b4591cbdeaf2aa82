import 'reflect-metadata';
import { Readable } from 'node:stream';
import { inspectFile } from '../../src/imports/reading/inspect-file.js';
import { planReading } from '../../src/imports/reading/plan.js';
import { readRows } from '../../src/imports/reading/read-rows.js';
import { suggestSettings } from '../../src/imports/reading/suggest.js';

const ORGANIZATION = { timezone: 'Africa/Lagos', baseCurrency: 'NGN' };

/** Reads a file with no product running. Unless `settings` say otherwise, as it is suggested. */
export async function readCsv(content, settings = {}, hints = {}) {
  const open = () => Readable.from([Buffer.from(content)]);
  const { layout, sampleRows } = await inspectFile(open, hints);
  const suggested = suggestSettings(layout, sampleRows);
  const given = { defaults: { 'account.number': '0011223344' }, ...settings };
  // As a run does, it reads with a plan that was stored.
  const plan = JSON.parse(
    JSON.stringify(await planReading(open, layout, given, ORGANIZATION, async () => undefined)),
  );
  const rows = [];
  for await (const batch of readRows(open, plan)) rows.push(...batch);
  return {
    layout,
    sampleRows,
    suggested,
    rows,
    notes: plan.notes.join('\n'),
    payments: rows.flatMap((row) => row.request ?? []),
    problems: rows.flatMap((row) => row.problems ?? []),
    outcomes: rows.map((row) => row.reason ?? row.kind),
  };
}

/** The settings that reading asks for. */
export async function questionsAbout(content, settings = {}, hints = {}) {
  const error = await readCsv(content, settings, hints).then(
    () => undefined,
    (refusal) => refusal,
  );
  if (error && error.status !== 400) throw error;
  return error?.extras.errors.map(({ path }) => path) ?? [];
}

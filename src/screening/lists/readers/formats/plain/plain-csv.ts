import { headerKey } from '../../../../../platform/csv/csv-table.js';
import type { Reading } from '../../create-source.js';
import { type ListFile, type Progress, refusal, stageOf } from '../../files/list-file.js';
import { findHeader, readTable } from '../../files/list-table.js';
import type { ListFormat } from '../../list-format.js';
import { chooseKind, mentionsPeps } from '../../list-kind.js';
import type { ListOptions } from '../../list-source.js';
import { mergeById } from '../../parties/merge-by-id.js';
import type { PartyDraft } from '../../parties/party-draft.js';
import { sourcePerFile } from '../../source-per-file.js';
import { type DateOrder, DateOrderSurvey, parseBirthDate } from './birth-date-column.js';
import {
  describeColumns,
  headerTest,
  numberedAliasColumns,
  repeatsHeader,
  resolveColumns,
} from './columns.js';
import type { Columns, Values } from './fields.js';
import { birthDateTexts, partiesOfRow, withoutPlaceholder } from './plain-party.js';

/** What a spreadsheet leaves of a long number: `1.23457E+11`. */
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/;
const TERM_OF_OFFICE =
  /^((term|tenure|office)?(start|end)(date)?|term|termofoffice|tenure|(took|left)office)$/;

interface Row {
  line: number;
  value: Values;
}

export const plainCsv: ListFormat = {
  async recognises(file, options) {
    const isMarkup = /^\s*(<|\{|\[\s*\{)/.test(file.head);
    return !isMarkup && (await findHeader(file, headerTest(options.columns))) !== undefined;
  },
  sources: sourcePerFile('Plain CSV', read),
};

async function* read(
  file: ListFile,
  options: ListOptions,
  reading: Reading,
): AsyncGenerator<PartyDraft> {
  const header = (await findHeader(file, headerTest(options.columns))) ?? [];
  const columns = resolveColumns(file, header, options.columns);
  reading.note(describeColumns(header, columns));
  const rows = (progress: Progress): AsyncIterable<Row> =>
    readRows(file, options, header, columns, progress);
  const kind = chooseKind(file, options, reading, hasPepColumns(header, columns));
  const dateOrder =
    options.dateOrder ?? (await findDateOrder(file, rows(stageOf(reading.progress, 0, 0.2))));
  const unreadDateLines = new Set<number>();
  async function* readParties(progress: Progress): AsyncGenerator<PartyDraft> {
    for await (const { line, value } of rows(progress)) {
      if (birthDateTexts(value).some((text) => !parseBirthDate(text, dateOrder))) {
        unreadDateLines.add(line);
      }
      yield* partiesOfRow(value, { kind, dateOrder });
    }
  }
  yield* mergeById(readParties, stageOf(reading.progress, 0.2, 1));
  noteUnreadDates([...unreadDateLines], reading);
}

async function* readRows(
  file: ListFile,
  options: ListOptions,
  header: string[],
  columns: Columns,
  progress: Progress,
): AsyncGenerator<Row> {
  const aliasColumns = [columns.aliases, ...numberedAliasColumns(header, columns)];
  for await (const { line, cells } of readTable(file, headerTest(options.columns), progress)) {
    const cell = (index = -1): string => withoutPlaceholder(cells[index] ?? '');
    const value: Values = (field) =>
      field === 'aliases' ? aliasColumns.map(cell).join('\n') : cell(columns[field]);
    if (ROUNDED_NUMBER.test(value('id'))) {
      const reason = `a spreadsheet has rounded the id on line ${line} to ${value('id')}.`;
      throw refusal(file, `${reason} Format the column as text, and save it from the original.`);
    }
    if (!repeatsHeader(cells, header, columns)) {
      yield { line, value };
    }
  }
}

async function findDateOrder(file: ListFile, rows: AsyncIterable<Row>): Promise<DateOrder> {
  const survey = new DateOrderSurvey();
  for await (const { line, value } of rows) {
    birthDateTexts(value).forEach((text) => survey.see(text, line));
  }
  return survey.settle(file);
}

/** Sanctions lists name positions too, and a list wrongly taken for PEPs holds no payment. */
function hasPepColumns(header: string[], columns: Columns): boolean {
  const keys = header.map(headerKey);
  // A "designation" with a start and an end may as well be a sanction.
  const namesOffices = columns.position !== undefined && keys[columns.position] !== 'designation';
  const namesTerms = keys.some((key) => TERM_OF_OFFICE.test(key));
  const namesSanctions = (columns.program ?? columns.listedOn ?? columns.wallet) !== undefined;
  return header.some(mentionsPeps) || (namesOffices && namesTerms && !namesSanctions);
}

function noteUnreadDates(lines: number[], reading: Reading): void {
  if (lines.length > 0) {
    reading.note(
      `Rows whose birth date is not understood, and plays no part in matching: ${lines.length}, ` +
        `the first on line ${lines[0]}. Write dates as 1970-12-31.`,
    );
  }
}

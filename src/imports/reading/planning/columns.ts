import { headerKey } from '../../../platform/csv/csv-table.js';
import { isImportField } from '../fields.js';
import { isHeaderOf } from '../layout/header-names.js';
import type { Columns, ReadingPlan } from '../reading-plan.js';
import type { Findings } from './findings.js';

/** The column of each mapped field. A header may be given in another case or spelling. */
export function resolveColumns(
  mappings: Record<string, string>,
  headers: string[],
  findings: Findings,
): Columns {
  const columns: Columns = {};
  const mapped = Object.entries(mappings).filter(([, header]) => header.trim() !== '');
  for (const [field, header] of mapped.filter(([name]) => isImportField(name))) {
    const alike = headers.filter((other) => headerKey(other) === headerKey(header));
    const index = headers.indexOf(alike.length === 1 ? (alike[0] ?? '') : header.trim());
    if (index >= 0) columns[field] = index;
    else findings.ask(`mappings.${field}`, `names "${header}", which is not a header of the file`);
  }

  const fields = mapped.map(([field]) => field);
  if (!fields.includes('timestamp')) {
    findings.ask('mappings.timestamp', 'is required: name the column that has the date');
  }
  if (!['amount', 'debit', 'credit'].some((field) => fields.includes(field))) {
    findings.ask('mappings.amount', 'is required, or else mappings.debit and mappings.credit');
  }
  if (columns.debit !== undefined && columns.debit === columns.credit) {
    findings.ask('mappings.credit', 'must differ from mappings.debit: map one column as amount');
  }
  return columns;
}

/**
 * Leaves `columns` with either an amount or debits and credits. Where only one of a debit and a
 * credit column is mapped, the other is read too, unless the default type says to leave it out.
 */
export function pairAmountColumns(
  columns: Columns,
  headers: string[],
  defaultType: string | undefined,
  findings: Findings,
): ReadingPlan['omitted'] {
  const find = (field: string): number => headers.findIndex((header) => isHeaderOf(field, header));
  for (const [side, other] of [
    ['debit', 'credit'],
    ['credit', 'debit'],
  ] as const) {
    const { amount } = columns;
    if (amount === undefined || columns[side] !== undefined || amount === columns[other]) continue;
    const isOfSide = isHeaderOf(side, headers[amount] ?? '') && find(other) >= 0;
    if (isOfSide || columns[other] !== undefined) columns[side] = amount;
  }
  if (columns.debit === undefined && columns.credit === undefined) return undefined;
  delete columns.amount;

  const missing = columns.debit === undefined ? 'debit' : 'credit';
  const column = find(missing);
  if (columns[missing] !== undefined || column < 0) return undefined;
  const side = missing === 'debit' ? 'DEBIT' : 'CREDIT';
  if (defaultType && defaultType !== side) {
    findings.note(
      `Rows with an amount in "${headers[column]}" are skipped, since the default transactionType is ${defaultType}. Map that column as ${missing} to import them too.`,
    );
    return { side, column };
  }
  columns[missing] = column;
  findings.note(`"${headers[column]}" was not mapped, and is read as the ${missing}s.`);
  return undefined;
}

/** Takes up the suggested columns that the date or the amount would be misread without. */
export function adoptColumns(
  columns: Columns,
  defaults: Record<string, string>,
  suggested: Record<string, string>,
  headers: string[],
  findings: Findings,
): void {
  const isSameDate = headers[columns.timestamp ?? -1] === suggested.timestamp;
  const isSameAmount = suggested.amount && headers[columns.amount ?? -1] === suggested.amount;
  const fields = [
    ...(isSameDate ? ['time', 'timezone'] : []),
    ...(isSameAmount ? ['transactionType'] : []),
    'currency',
  ];
  for (const field of fields) {
    const index = headers.indexOf(suggested[field] ?? '');
    if (index < 0 || field in columns || Object.values(columns).includes(index)) continue;
    if (field in defaults) continue;
    columns[field] = index;
    findings.note(`"${headers[index]}" was not mapped, and is read as ${field}.`);
  }
}

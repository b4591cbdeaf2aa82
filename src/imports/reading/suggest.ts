import type { FileLayout } from './layout/file-layout.js';
import { KEYS_BY_FIELD, meaningOf } from './layout/header-names.js';
import { reconcileSides } from './layout/reconcile-sides.js';
import { type SampleColumn, suits } from './layout/suits-field.js';
import { looksLikeAmount } from './values/amounts.js';
import { valueAt } from './values/cells.js';
import { currenciesOf, signInHeader } from './values/currency-signs.js';
import { looksLikeDate } from './values/dates.js';

type Mappings = Record<string, string>;

export interface SuggestedSettings {
  mappings: Mappings;
  defaults: Record<string, string>;
}

/** Mappings from the names of the headers and the look of their values, and defaults to go along. */
export function suggestSettings(
  layout: FileLayout,
  sampleRows: Record<string, string>[],
): SuggestedSettings {
  const columns = sampleColumns(layout.headers, sampleRows);
  const mappings = mapByName(columns);
  mapByValues(mappings, columns);
  if (mappings.amount && mappings.debit && mappings.credit) delete mappings.amount;
  if (mappings.amount) {
    delete mappings.debit;
    delete mappings.credit;
  }
  reconcileSides(mappings, columns);
  return { mappings, defaults: suggestDefaults(layout, mappings) };
}

function sampleColumns(headers: string[], sampleRows: Record<string, string>[]): SampleColumn[] {
  const rows = sampleRows.map((row) => headers.map((header) => row[header] ?? ''));
  // Footers and the like say nothing of what a column holds, and nor does a row given twice.
  const dated = rows.filter((cells) => cells.some(looksLikeDate));
  const distinct = new Map((dated.length > 0 ? dated : rows).map((cells) => [cells.join(), cells]));
  return headers.map((header, index) => ({
    header,
    meaning: meaningOf(header),
    values: [...distinct.values()].map((cells) => valueAt(cells, index)).filter(Boolean),
    rowCount: distinct.size,
  }));
}

/** Each field takes the free column that has its surest name and suits it. */
function mapByName(columns: SampleColumn[]): Mappings {
  const mappings: Mappings = {};
  const free = new Set(columns);
  for (const [field, keys] of KEYS_BY_FIELD) {
    const column = keys
      .flatMap((key) => [...free].filter(({ meaning }) => meaning === key))
      .find((candidate) => suits(field, candidate));
    if (!column) continue;
    mappings[field] = column.header;
    free.delete(column);
  }
  for (const { header } of free) {
    if (/^metadata\.\w{1,100}$/.test(header) && header !== 'metadata.__proto__') {
      mappings[header] = header;
    }
  }
  return mappings;
}

/** For headers that say nothing: a column is taken only if no other could be meant. */
function mapByValues(mappings: Mappings, columns: SampleColumn[]): void {
  const mapOnly = (field: string, accepts: (value: string) => boolean): void => {
    const [only, other] = columns
      .filter(({ header }) => !Object.values(mappings).includes(header))
      .filter(({ meaning }) => !/balance|saldo|solde|fee|kobo|cents|minor/.test(meaning))
      .filter(({ values }) => values.length > 0 && values.every(accepts));
    if (only && !other) mappings[field] ??= only.header;
  };
  mapOnly('timestamp', looksLikeDate);
  if (mappings.debit ?? mappings.credit) return;
  mapOnly('amount', (value) => /[.,]/.test(value) && looksLikeAmount(value));
  mapOnly('transactionType', (value) => /^(cr|dr|credit|debit)$/i.test(value));
}

function suggestDefaults({ stated }: FileLayout, mappings: Mappings): Record<string, string> {
  const sign = signInHeader(mappings.amount ?? mappings.debit ?? '');
  const currency = currenciesOf(sign ?? '')[0];
  const hasParties = 'sender.accountNumber' in mappings && 'receiver.accountNumber' in mappings;
  const defaults = Object.entries({
    channel: 'TRANSFER',
    ...(currency && { currency }),
    ...stated,
  });
  return Object.fromEntries(
    defaults.filter(([field]) => !(field in mappings) && !(hasParties && field.includes('.'))),
  );
}

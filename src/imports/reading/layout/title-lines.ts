import type { CsvRow } from '../../../platform/csv/csv-rows.js';
import { isCurrency } from '../../../platform/money/currencies.js';
import { storable } from '../values/cells.js';
import { isHeaderOf } from './header-names.js';

const STATED_FIELDS: Record<string, (value: string) => boolean> = {
  'account.number': (value) => /^[\w*][\w* -]{3,40}$/.test(value) && /\d/.test(value),
  'account.name': (value) => value.length <= 100,
  currency: isCurrency,
};

/** What title lines such as `Account No: 0123456789` say, by field. */
export function readTitleLines(rows: CsvRow[]): Record<string, string> {
  const stated: Record<string, string> = {};
  for (const { cells } of rows) {
    const parts = cells.flatMap((cell) => cell.split(':')).map((part) => part.trim());
    const filled = parts.filter((part) => part !== '');
    for (const [field, accepts] of Object.entries(STATED_FIELDS)) {
      const label = filled.findIndex((part) => isHeaderOf(field, part));
      const value = label < 0 ? undefined : filled[label + 1];
      if (value && accepts(value)) stated[field] ??= storable(value);
    }
  }
  return stated;
}

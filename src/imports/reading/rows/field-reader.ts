import { headerKey } from '../../../platform/csv/csv-table.js';
import { CANONICAL_FIELDS, choicesOf } from '../fields.js';
import type { ReadingPlan } from '../reading-plan.js';
import { plainDecimal } from '../values/amounts.js';
import { Unreadable } from '../values/cells.js';
import { choiceReader } from '../values/choices.js';
import { currenciesOf } from '../values/currency-signs.js';

type Format = Pick<ReadingPlan, 'decimalSeparator' | 'valueMappings'>;
export type FieldReader = (text: string) => string | number | boolean | Unreadable;

const IDENTIFIER = /(?:^id|Id|[nN]umber|Code|Reference|bvn|nin)$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?E\+\d+$|^\d[.,]\d+E\d+$/i;
const FLAGS = new Map([
  ...['true', 'yes', 'y', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0'].map((word) => [word, false] as const),
]);

const ROUNDED = new Unreadable(
  'was turned into scientific notation by a spreadsheet, and has lost digits: export the file again with that column as text',
);

/** Reads the text of a cell as the type that its field has in the canonical body. */
export function fieldReader(field: string, format: Format): FieldReader {
  const schema = CANONICAL_FIELDS.get(field)?.schema;
  const decimal = (text: string): string | undefined => plainDecimal(text, format.decimalSeparator);
  if (choicesOf(field)) return readerOfChoices(field, format);
  if (field === 'currency') return readCurrency;
  if (schema?.type === Boolean) return (text) => FLAGS.get(headerKey(text)) ?? text;
  if (schema?.type === 'number' || schema?.type === 'integer') {
    return (text) => (decimal(text) === undefined ? text : Number(decimal(text)));
  }
  if (schema?.pattern) return (text) => decimal(text) ?? text;
  if (IDENTIFIER.test(field)) return (text) => (SCIENTIFIC.test(text) ? ROUNDED : text);
  return (text) => text;
}

function readerOfChoices(field: string, { valueMappings }: Format): FieldReader {
  const read = choiceReader(field, valueMappings[field]);
  const unknown = new Unreadable(
    `must be one of ${choicesOf(field)?.join(', ')}: correct it, or give its meaning in valueMappings.${field}`,
  );
  return (text) => read(text) ?? unknown;
}

/** A sign that several currencies share is left for the check of the body to refuse. */
function readCurrency(text: string): string {
  const [only, other] = currenciesOf(text);
  return only && !other ? only : text;
}

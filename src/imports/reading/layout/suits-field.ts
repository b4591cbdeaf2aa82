import { choicesOf } from '../fields.js';
import { looksLikeAmount } from '../values/amounts.js';
import { choiceReader } from '../values/choices.js';
import { currenciesOf } from '../values/currency-signs.js';
import { splitDate } from '../values/dates.js';
import { readZone, splitTime } from '../values/times.js';

export interface SampleColumn {
  header: string;
  meaning: string;
  /** Those that are not empty. */
  values: string[];
  rowCount: number;
}

/** Headers that may be over names or over account numbers. */
const PARTY_HEADERS = ['from', 'to', 'sender', 'receiver', 'payer', 'account', 'produit'];
const SURE_ID_HEADERS = ['id', 'transactionid', 'externalid'];
/** Under its own name, such a field is taken whatever it holds, so that bad values are reported. */
const SURELY_NAMED = ['amount', 'timestamp', 'time', 'currency'];

const VALUE_TESTS: Record<string, (value: string) => boolean> = {
  timestamp: (value) => splitDate(value) !== undefined,
  time: (value) => splitTime(value) !== undefined,
  timezone: (value) => readZone(value) !== undefined,
  currency: (value) => currenciesOf(value).length > 0,
  amount: looksLikeAmount,
  debit: looksLikeAmount,
  credit: looksLikeAmount,
};

/** Whether the values of a column allow it to be the field that its header suggests. */
export function suits(field: string, column: SampleColumn): boolean {
  const { meaning, values } = column;
  const share = (accepts: (value: string) => boolean): number =>
    values.length === 0 ? 1 : values.filter(accepts).length / values.length;

  if (field === 'id') return suitsId(column);
  if (choicesOf(field)) {
    const read = choiceReader(field);
    const understood = share((value) => read(value) !== undefined);
    // `Type` is often a kind of payment, of which only some, such as DEPOSIT, tell the side.
    return understood >= (meaning === field.toLowerCase() ? 0.5 : 0.8);
  }
  if (/[nN]umber$/.test(field) && PARTY_HEADERS.includes(meaning)) {
    return share((value) => /\d/.test(value)) >= 0.5;
  }
  const accepts = VALUE_TESTS[field];
  const isSurelyNamed = meaning === field && SURELY_NAMED.includes(field);
  return !accepts || isSurelyNamed || share(accepts) >= 0.5;
}

/**
 * A reference that repeats, or that some rows lack, would cost those rows. An id may repeat: without
 * it, each step in a payment's life would be a payment of its own.
 */
function suitsId({ meaning, values, rowCount }: SampleColumn): boolean {
  if (SURE_ID_HEADERS.includes(meaning)) return values.length * 2 >= rowCount;
  return new Set(values).size === rowCount;
}

import { decimalsOf, isCurrency } from '../../../platform/money/currencies.js';
import { plainDecimal, type Side, splitAmount, type WrittenAmount } from '../values/amounts.js';
import { currenciesOf } from '../values/currency-signs.js';
import type { RowCells } from './row-cells.js';

/** A spreadsheet's arithmetic leaves dust, as in 0.30000000000000004, past this many digits. */
const EXACT_DIGITS = 15;

interface Amount extends Omit<WrittenAmount, 'digits'> {
  value: number;
  /** Which of `amount`, `debit` and `credit` it came from. */
  field: string;
}

export interface RowMoney {
  amount: number;
  currency: string;
  side?: Side;
  field: string;
}

/** `type` and `currency` are what the row's own cells say, if anything. */
export function readMoney(row: RowCells, type?: Side, currency?: string): RowMoney | undefined {
  const amount = 'amount' in row.plan.columns ? readSingle(row) : readPair(row);
  if (!amount) return undefined;
  const code = currencyOf(amount, currency, row);
  const isMinor = row.plan.amountUnit === 'MINOR' && isCurrency(code);
  return {
    amount: isMinor ? amount.value / 10 ** decimalsOf(code) : amount.value,
    currency: code,
    side: sideOf(amount, type, row),
    field: amount.field,
  };
}

function readSingle(row: RowCells): Amount | undefined {
  return row.cell('amount') === ''
    ? row.reject('amount', 'is empty: every payment needs one')
    : readAmount(row, 'amount');
}

function readPair(row: RowCells): Amount | undefined {
  const filled = ['debit', 'credit'].filter((field) => row.cell(field) !== '');
  const amounts = filled.map((field) => readAmount(row, field));
  if (amounts.includes(undefined)) return undefined;
  const [amount, other] = amounts.filter((one) => one?.value !== 0);
  if (other) return row.reject('credit', 'is beside a debit: give each a row of its own');
  const field = 'debit' in row.plan.columns ? 'debit' : 'credit';
  return amount ?? row.reject(field, 'is empty or 0: a row needs a debit or a credit above 0');
}

function readAmount(row: RowCells, field: string): Amount | undefined {
  const { decimalSeparator } = row.plan;
  const written = splitAmount(row.cell(field));
  const decimal = written && plainDecimal(written.digits, decimalSeparator);
  if (!written || !decimal) {
    const example = decimalSeparator === '.' ? '1,500.50' : '1.500,50';
    return row.reject(field, `must be a number written like the rest of its column, as ${example}`);
  }
  const value = decimal.length > EXACT_DIGITS ? withoutDust(decimal) : Number(decimal);
  return { value, field, mark: written.mark, currencySign: written.currencySign };
}

function withoutDust(decimal: string): number {
  const isDust = /\.\d*(?:0{6}|9{6})\d{1,2}$/.test(decimal);
  return Number(isDust ? Number(decimal).toPrecision(EXACT_DIGITS) : decimal);
}

function sideOf(amount: Amount, type: Side | undefined, row: RowCells): Side | undefined {
  const marked = markedSide(amount, row);
  if (marked && type && marked !== type) {
    return row.reject(amount.field, `is written as a ${marked}, but the row's type is ${type}`);
  }
  const { unsignedAmounts, defaults } = row.plan;
  if (amount.field === 'amount' && amount.mark === '-' && !type && !unsignedAmounts) {
    return row.reject('amount', 'is negative, unlike those above it: set unsignedAmounts');
  }
  return marked ?? type ?? unsignedAmounts ?? (defaults.transactionType as Side | undefined);
}

function markedSide({ field, mark }: Amount, row: RowCells): Side | undefined {
  if (field === 'debit') {
    return mark === 'CR' ? row.reject(field, 'is marked CR: move it to the credits') : 'DEBIT';
  }
  if (field === 'credit') {
    const isDebit = mark === '-' || mark === 'DR';
    return isDebit
      ? row.reject(field, 'is negative: move it to the debits, if it is one')
      : 'CREDIT';
  }
  if (mark === '-') return row.plan.negativeAmounts;
  if (mark === 'DR') return 'DEBIT';
  return mark ? 'CREDIT' : undefined;
}

function currencyOf(amount: Amount, named: string | undefined, row: RowCells): string {
  const { columns, defaults } = row.plan;
  const currency = named ?? row.plan.currency;
  if (!amount.currencySign) {
    if (!named && 'currency' in columns && !defaults.currency) {
      row.reject('currency', 'is empty: fill it in, or set defaults.currency');
    }
    return currency;
  }
  const meanings = currenciesOf(amount.currencySign);
  if (meanings.includes(currency)) return currency;
  if (named) row.reject(amount.field, `is in ${amount.currencySign}, unlike the row's currency`);
  return meanings[0] ?? currency;
}

import { headerKey } from '../../../platform/csv/csv-table.js';
import { looksLikeAmount } from '../values/amounts.js';
import { filledCount, valueAt } from '../values/cells.js';
import { splitDate } from '../values/dates.js';
import type { RowCells } from './row-cells.js';

const SURE_BALANCE = wholeCell([
  '(?:opening|closing|starting|beginning|ending|available|ledger) bal(?:ance)?',
  '(?:bal(?:ance)?\\.? )?(?:(?:brought|carried) (?:forward|down)|[bc]/(?:f|d|fwd))',
  'balance forward',
  '(?:anfangs|end|begin|eind)saldo',
  'saldo (?:anterior|inicial|final)',
  'solde (?:initial|final)',
]);
/** People also describe payments so, as when they pay the balance of a bill. */
const LIKELY_BALANCE = wholeCell(['(?:previous |final |new )?balance', 'saldo', 'solde']);
const TOTAL = /^(?:(?:grand |sub-? ?)?totals?|sum|summe|gesamt|totaal|итого|合计)(?!\p{L})/iu;
/** `Total` alone is also the name of a filling station. */
const SURE_TOTAL = wholeCell([
  'totals',
  '(?:grand |sub-? ?|page )totals?',
  'total (?:debit|credit|withdrawal|deposit)s?',
]);
const PENDING = /^(?:pending|processing|uncleared|vorgemerkt)$/i;
/** Has a space after a letter, has no digit, or opens with a mark. Anchored, as a cell can be long. */
const PROSE = /^(?:\P{L}*\p{L}\S*\s|\D+$|\W)/u;

/** What shows that a row sums up others, even though it has a date and an amount. */
export function summaryIn(cells: string[]): 'balance' | 'total' | undefined {
  if (cells.some((cell) => SURE_BALANCE.test(cell))) return 'balance';
  return cells.some((cell) => SURE_TOTAL.test(cell)) ? 'total' : undefined;
}

/** Why a row that is not a valid payment was never meant as one, if that is so. */
export function reasonToSkip(row: RowCells): string | undefined {
  const { cells, plan } = row;
  const date = row.cell('timestamp');
  const amounts = [row.cell('amount'), row.cell('debit'), row.cell('credit')];
  const hasAmount = amounts.some(looksLikeAmount);

  if (splitDate(date)) {
    const hasOwn = amounts.some((amount) => /[1-9]/.test(amount));
    if (!hasOwn && plan.omitted && /[1-9]/.test(valueAt(cells, plan.omitted.column))) {
      return plan.omitted.side.toLowerCase();
    }
    if (!hasOwn && mentionsBalance(cells)) return 'balance';
    return isLabelled(row) && !hasAmount ? 'footer' : undefined;
  }
  if (isHeaderAgain(row)) return 'header';
  if (PENDING.test(date)) return 'pending';
  if (mentionsBalance(cells)) return 'balance';
  if (isTotal(row)) return 'total';
  if (isLabelled(row) && !hasAmount) return 'footer';
  return isText(row, hasAmount) ? 'text' : undefined;
}

function isHeaderAgain(row: RowCells): boolean {
  const { columns, layout } = row.plan;
  const key = headerKey(row.cell('timestamp'));
  return key !== '' && key === headerKey(layout.headers[columns.timestamp ?? -1] ?? '');
}

/** The label comes first, so that an undated payment to a firm named Total is still a fault. */
function isTotal({ cells, plan }: RowCells): boolean {
  const first = cells.findIndex((cell) => cell !== '');
  const label = cells[first] ?? '';
  const mayBeName = first > 0 && first !== plan.columns.timestamp;
  return (
    TOTAL.test(label) &&
    (!mayBeName || /^\S+(?: (?:totals?|debits?|credits?|amount))?:?$/i.test(label))
  );
}

/** Such as `Printed on:,2026-01-31`. */
function isLabelled({ cells }: RowCells): boolean {
  const isLabel = /^(?:generated|printed|exported|created|report|page|end of)\b|:$/i;
  return filledCount(cells) <= 2 && isLabel.test(cells[0] ?? '');
}

/** A footer, or the second line of a narration: nothing in it was meant as a date or an amount. */
function isText(row: RowCells, hasAmount: boolean): boolean {
  const date = row.cell('timestamp');
  const filled = filledCount(row.cells);
  if (filled === 1 && row.cells[0] !== '') return PROSE.test(row.cells[0] ?? '');
  if (hasAmount || /^\d{1,4}[-/.]/.test(date)) return false;
  const isBare = !date && !row.cell('id') && !row.cell('amount') && !row.cell('debit');
  return filled * 2 <= row.plan.layout.headers.length && (isBare || filled <= 2);
}

function mentionsBalance(cells: string[]): boolean {
  return summaryIn(cells) === 'balance' || cells.some((cell) => LIKELY_BALANCE.test(cell));
}

/** Matches a cell that is one of the labels, with at most a date or a figure after it. */
function wholeCell(labels: string[]): RegExp {
  const after = '(?: (?:as at|as of|on|at) [\\w ,./-]+|[\\d\\s:*.,/-]*)';
  return new RegExp(`^[\\s*]*(?:${labels.join('|')})${after}$`, 'i');
}

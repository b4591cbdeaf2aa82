import { COUNT_OR_MONEY, mentionsOfPayments } from './ambiguity.js';
import { type Clause, type ClauseOf, ofType } from './clause.js';
import { NotUnderstood } from '../not-understood.js';

type Amount = ClauseOf<'amount'>;

const FOLLOWS_ITS_AMOUNT = /^(in |on |altogether|combined|cumulatively|total$)/i;

/** Finds the amounts that limit a total, an average or a count, and makes measures of them. */
export function bindTotals(clauses: Clause[]): Clause[] {
  let bound = clauses;
  for (const marker of ofType(clauses, 'marker')) {
    const amount = amountOf(marker, bound);
    if (marker.function === 'sum') refuseBareTotal(amount, clauses);
    const text = `${marker.text} ${amount.text}`;
    bound = bound
      .filter((clause) => clause !== marker)
      .map((clause) =>
        clause === amount ? toMeasure({ ...amount, text }, marker.function) : clause,
      );
  }
  return bindUnmarked(bound);
}

function amountOf(marker: ClauseOf<'marker'>, clauses: Clause[]): Amount {
  // "The number of transfers over 5" is a count, but "the total of transfers over 5k" may not be.
  const skipped = marker.function === 'count' ? ['filler', 'payments'] : ['filler'];
  const words = clauses.filter(({ type }) => !skipped.includes(type));
  const index = words.indexOf(marker);
  const [previous, next] = [words[index - 1], words[index + 1]];
  if (previous?.type === 'amount' && FOLLOWS_ITS_AMOUNT.test(marker.text)) {
    if (next?.type !== 'amount') return previous;
  }
  if (next?.type === 'amount') return next;
  const later = ofType(words.slice(index), 'amount');
  const [only, other] = later.length > 0 ? later : ofType(words, 'amount');
  if (only && !other) return only;
  throw NotUnderstood.because([marker], 'needs its limit beside it, as in “totalling over ₦2m”');
}

/** "Sends over ₦2m in a day" is a total. With "payments" in it, the amount could be of each. */
function bindUnmarked(clauses: Clause[]): Clause[] {
  const [amount, other] = ofType(clauses, 'amount');
  const [window] = ofType(clauses, 'window');
  if (!amount || !window) return clauses;
  const hasMeasure = ofType(clauses, 'measure').length > 0;
  const isOfEach =
    mentionsOfPayments(clauses).length > 0 || clauses.some(({ text }) => /^each$/i.test(text));
  const replacedBy = (read: Clause): Clause[] =>
    clauses.map((one) => (one === amount ? read : one));
  if (hasMeasure && isOfEach) {
    const ofEach = `Only payments that are each “${amount.text}” are counted.`;
    return replacedBy({ ...amount, assumption: `${ofEach} ${amount.assumption ?? ''}`.trim() });
  }
  if (hasMeasure || isOfEach || other) {
    const problem = 'could limit each payment or their total. Say “in total”, or count payments';
    throw NotUnderstood.because([amount], problem);
  }
  refuseBareTotal(amount, clauses);
  return replacedBy({ ...toMeasure(amount, 'sum'), assumption: `“${amount.text}” is a total.` });
}

/** Read as money, "more than 5 in an hour" would fire on nearly every payment. */
function refuseBareTotal(amount: Amount, clauses: Clause[]): void {
  const movesMoney = clauses.some(({ type }) => type === 'sends' || type === 'receives');
  if (amount.isBare && !movesMoney) throw NotUnderstood.because([amount], COUNT_OR_MONEY);
}

function toMeasure(amount: Amount, name: ClauseOf<'marker'>['function']): Clause {
  if (name === 'count' && amount.currency) {
    throw NotUnderstood.because([amount], 'counts payments, so it cannot be money');
  }
  return { ...amount, type: 'measure', function: name };
}

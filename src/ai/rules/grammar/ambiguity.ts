import { type Clause, ofType } from './clause.js';
import { canAllHold } from './comparisons.js';
import { NotUnderstood } from '../not-understood.js';
import { KIND, PAYMENT_NOUN } from './phrases/kinds.js';

const NAMES_PAYMENTS = new RegExp(`\\b${PAYMENT_NOUN}\\b`, 'i');
const STARTS_WITH_A_KIND = new RegExp(`^${KIND}`, 'i');
const ONLY_ONCE = ['action', 'severity', 'window'] as const;
const KINDS_OF_PAYMENT = ['channel', 'category', 'direction', 'status', 'currency', 'border'];
const TWO_RULES = 'cannot both be in one rule. Describe each by itself';
const ALTERNATIVES = 'may be alternatives. Describe each by itself';

export const COUNT_OR_MONEY =
  'could be a count or an amount. Say “more than 5 payments”, or give a currency';

/**
 * Clauses are combined without regard to their order, which is right only while the scenario is
 * about one set of payments. This refuses whatever hints at a second.
 */
export function refuseAmbiguity(clauses: Clause[]): void {
  const filters = ofType(clauses, 'filter');
  for (const type of ONLY_ONCE) refuseSeveral(ofType(clauses, type), TWO_RULES);
  for (const { topic } of filters) {
    const sameTopic = filters.filter((filter) => filter.topic === topic);
    refuseSeveral(sameTopic, 'are about the same thing. Give one list, as in “POS or ATM”');
  }
  const verbs = [ofType(clauses, 'sends')[0], ofType(clauses, 'receives')[0]];
  refuseSeveral(verbs.filter(Boolean) as Clause[], TWO_RULES);
  refuseSeveral(mentionsOfPayments(clauses), 'may be different payments. Name them only once');
  refuseJoinedKinds(clauses);
  refuseKindBesidePayments(clauses);
  refuseCountedKinds(clauses);

  const [size] = ofType(clauses, 'large');
  if (size && ofType(clauses, 'amount').length === 0) {
    throw NotUnderstood.because([size], 'needs an amount, as in “over ₦500k”');
  }
}

export function mentionsOfPayments(clauses: Clause[]): Clause[] {
  const isRuledOut = ({ text }: Clause): boolean =>
    /^(except|exclud|unless|other|apart)/i.test(text);
  return clauses.filter(
    (clause) => clause.type !== 'action' && NAMES_PAYMENTS.test(clause.text) && !isRuledOut(clause),
  );
}

export function refuseContradiction(clauses: (Clause & { type: 'amount' })[]): void {
  const currencies = new Set(clauses.flatMap(({ currency }) => currency ?? []));
  if (currencies.size > 1) throw NotUnderstood.because(clauses, 'are in different currencies');
  if (clauses.length > 1 && !canAllHold(clauses.flatMap(({ bounds }) => bounds))) {
    throw NotUnderstood.because(clauses, 'cannot both be true of one payment');
  }
  // In "over 1 500k", the two are pieces of one mistyped figure.
  if (clauses.some(({ bounds }) => bounds.some(({ operator }) => !operator))) {
    refuseSeveral(clauses, 'are two amounts for one payment. Keep one');
  }
  // In "over 500k and more than 10", the second is probably not about the amount at all.
  for (const side of ['g', 'l']) {
    const alike = clauses.filter(({ bounds }) =>
      bounds.some((one) => one.operator?.startsWith(side)),
    );
    refuseSeveral(alike, 'both limit the amount in the same way. Keep one');
  }
}

function refuseSeveral(clauses: Clause[], problem: string): void {
  if (clauses.length > 1) throw NotUnderstood.because(clauses.slice(0, 2), problem);
}

/** "POS and airtime payments" means either, though "and" means both everywhere else. */
function refuseJoinedKinds(clauses: Clause[]): void {
  const isKind = (clause?: Clause): boolean =>
    clause?.type === 'filter' && KINDS_OF_PAYMENT.includes(clause.topic);
  for (const [index, clause] of clauses.entries()) {
    const pair = [clauses[index - 1], clauses[index + 1]] as Clause[];
    const isRuledOut = /^(no|except|exclud)/i.test(pair[1]?.text ?? '');
    if (clause.type === 'and' && pair.every(isKind) && !isRuledOut) {
      throw NotUnderstood.because(pair, ALTERNATIVES);
    }
  }
}

/** So does "airtime and transfers", which is not the transfers that are airtime. */
function refuseKindBesidePayments(clauses: Clause[]): void {
  const [payments] = mentionsOfPayments(clauses);
  if (!payments) return;
  for (const kind of clauses.filter(isKindAsNoun)) {
    const places = [clauses.indexOf(kind), clauses.indexOf(payments)];
    const between = clauses.slice(Math.min(...places), Math.max(...places));
    if (between.some(({ type }) => type === 'and')) {
      throw NotUnderstood.because([kind, payments], ALTERNATIVES);
    }
  }
}

/** "More than 3 cards" is no amount, and may count either payments or different cards. */
function refuseCountedKinds(clauses: Clause[]): void {
  for (const amount of ofType(clauses, 'amount')) {
    const next = clauses[clauses.indexOf(amount) + 1];
    if (amount.isBare && next && isKindAsNoun(next)) {
      throw NotUnderstood.because([amount], COUNT_OR_MONEY);
    }
  }
}

/** As "POS" is, and "via POS" is not. */
function isKindAsNoun(clause: Clause): boolean {
  const isKind = clause.type === 'filter' && ['channel', 'category'].includes(clause.topic);
  return isKind && STARTS_WITH_A_KIND.test(clause.text);
}

import { type Clause, ofType, reversed } from './clause.js';
import type { Comparison } from './comparisons.js';
import { NotUnderstood } from '../not-understood.js';

const OPPOSITES: Partial<Record<Comparison, Comparison>> = {
  gt: 'lte',
  gte: 'lt',
  lt: 'gte',
  lte: 'gt',
};

/** Turns the clause after each "not" or "except" into its opposite. */
export function applyNegations(clauses: Clause[]): Clause[] {
  const applied: Clause[] = [];
  let negation: Clause | undefined;
  for (const [index, clause] of clauses.entries()) {
    if (negation && clause.type === 'filler') continue;
    if (negation) {
      if (negation.type === 'except') refuseOpenScope(negation, clause, clauses.slice(index + 1));
      applied.push(negate(negation, clause));
      negation = undefined;
    } else if (clause.type === 'not' || clause.type === 'except') negation = clause;
    else applied.push(clause);
  }
  if (negation) throw NotUnderstood.because([negation], 'is followed by nothing to rule out');
  return applied;
}

function negate(negation: Clause, clause: Clause): Clause {
  const text = `${negation.text} ${clause.text}`;
  if (clause.type === 'filter') return { ...clause, ...reversed(clause), text };
  if (clause.type === 'amount' || clause.type === 'measure') {
    const [bound, other] = clause.bounds;
    const operator = bound?.operator && OPPOSITES[bound.operator];
    if (bound && operator && !other) return { ...clause, bounds: [{ ...bound, operator }], text };
  }
  throw new NotUnderstood([text], 'cannot be ruled out. Say what must hold instead');
}

/** "Except POS under ₦5k" might spare all POS payments, or only the small ones. */
function refuseOpenScope(exception: Clause, excepted: Clause, later: Clause[]): void {
  const [next] = [...ofType(later, 'filter'), ...ofType(later, 'amount')];
  if (!next) return;
  const problem = `may or may not belong to “${exception.text} ${excepted.text}”. Put the exception last`;
  throw NotUnderstood.because([next], problem);
}

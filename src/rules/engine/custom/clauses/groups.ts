import { code, joined } from '../../sieve/code.js';
import type { Clause, Verdict } from './clause.js';

export function allOf(clauses: Clause[]): Clause {
  const canHold = clauses.every(({ withoutRate }) => withoutRate.canHold);
  const canFail = clauses.some(({ withoutRate }) => withoutRate.canFail);
  return { ...settledBy(false, clauses), withoutRate: { canHold, canFail } };
}

export function anyOf(clauses: Clause[]): Clause {
  const canHold = clauses.some(({ withoutRate }) => withoutRate.canHold);
  const canFail = clauses.every(({ withoutRate }) => withoutRate.canFail);
  return { ...settledBy(true, clauses), withoutRate: { canHold, canFail } };
}

/** What could not be told stays so: a missing rate must never be what makes a rule fire. */
export function not({ needs, withoutRate, judge, express, explain }: Clause): Clause {
  return {
    needs,
    withoutRate: { canHold: withoutRate.canFail, canFail: withoutRate.canHold },
    judge: (payment, facts) => {
      const verdict = judge(payment, facts);
      return verdict === undefined ? undefined : !verdict;
    },
    express: () => code`!(${express()})`,
    explain,
  };
}

/** A group whose verdict is `decisive` as soon as one member's is. */
function settledBy(decisive: boolean, clauses: Clause[]): Omit<Clause, 'withoutRate'> {
  const [first] = clauses;
  if (first && clauses.length === 1) return first;
  const judges = clauses.map(({ judge }) => judge);
  return {
    needs: clauses.flatMap(({ needs }) => needs),
    judge: (payment, facts) => {
      let otherwise: Verdict = !decisive;
      for (const judge of judges) {
        const verdict = judge(payment, facts);
        if (verdict === decisive) return decisive;
        if (verdict === undefined) otherwise = undefined;
      }
      return otherwise;
    },
    express: () => {
      const operands = [code`${!decisive}`, ...clauses.map(({ express }) => express())];
      return code`(${joined(operands, decisive ? code` || ` : code` && `)})`;
    },
    explain: (payment, facts, evidence) => {
      const settling = clauses.find(({ judge }) => judge(payment, facts) === decisive);
      for (const { explain } of settling ? [settling] : clauses) explain(payment, facts, evidence);
    },
  };
}

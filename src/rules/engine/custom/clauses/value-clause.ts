import { code, once } from '../../sieve/code.js';
import { OPERATORS } from '../operators.js';
import type { ValueCondition } from '../rule-definition.js';
import { knownField } from '../rule-fields.js';
import { show } from '../show-value.js';
import { type Clause, leaf } from './clause.js';

export function valueClause(condition: ValueCondition): Clause {
  const field = knownField(condition.field);
  const { read, kind } = field;
  const operator = OPERATORS[condition.operator];
  const value = condition.blindValue ?? condition.value;
  const matches = operator.compile(value, kind);
  const expected = show(condition.value);

  const state = (actual: unknown): string => {
    if (actual === undefined) return 'is missing';
    const wording = matches(actual) ? operator.wording : operator.denial;
    const hidesActual = kind === 'identifier' || wording === OPERATORS.eq.wording;
    return `${hidesActual ? '' : `(${show(actual)}) `}${wording} ${expected}`;
  };
  return leaf({
    reads: [field],
    judge: (payment, facts) => {
      const actual = read(payment, facts);
      return actual !== undefined && matches(actual);
    },
    express: () => {
      const actual = field.express?.() ?? once(code`${read}(payment, facts)`);
      const matching = operator.inline(actual, value, kind) ?? code`${matches}(${actual})`;
      return code`(${actual} !== undefined && ${matching})`;
    },
    explain: (payment, facts, { statements }) => {
      statements.push(`${condition.field} ${state(read(payment, facts))}`);
    },
  });
}

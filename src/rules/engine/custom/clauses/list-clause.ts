import { seekerOf } from '../list-membership.js';
import { LIST_OPERATORS } from '../operators.js';
import type { ListCondition } from '../rule-definition.js';
import { show } from '../show-value.js';
import { type Clause, leaf } from './clause.js';

export function listClause({ field, operator, value: list }: ListCondition): Clause {
  const seek = seekerOf(field);
  if (!seek) throw new Error(`A stored rule looks for ${field} on a list.`);
  const wanted = operator === 'in_list';
  return leaf({
    reads: [],
    judge: (payment, { lookedUp: { lists } }) => {
      const sought = seek(payment);
      if (!sought) return false;
      // Where no lists were looked up, nobody is known to be off one either.
      return lists && lists.has(list, sought) === wanted;
    },
    explain: (payment, { lookedUp: { lists } }, { statements }) => {
      const sought = seek(payment);
      if (!sought) return void statements.push(`${field} is missing`);
      const { wording } = LIST_OPERATORS[lists?.has(list, sought) ? 'in_list' : 'not_in_list'];
      const actual = sought.type === 'BVN' ? '' : ` (${show(sought.value)})`;
      statements.push(`${field}${actual} ${wording} "${show(list)}"`);
    },
  });
}

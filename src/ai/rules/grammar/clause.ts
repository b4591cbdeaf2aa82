import type { RuleAction } from '../../../platform/database/generated/enums.js';
import type { Condition } from '../../../rules/engine/custom/rule-definition.js';
import type { Policy } from '../../../rules/engine/policy.js';
import type { Bound } from './comparisons.js';

/** Something that a payment must be. */
export interface Filter {
  type: 'filter';
  /** A scenario says at most one thing on each topic, since two might be meant as alternatives. */
  topic: string;
  conditions: Condition[];
  /** What it means after "not". */
  opposite: Condition[];
}

/** It limits each payment, unless a `Marker` makes it the limit of a total or a count. */
export interface Amount {
  type: 'amount';
  bounds: Bound[];
  /** Absent when none was written. */
  currency?: string;
  /** With neither a currency nor a scale, so that it may be a count instead. */
  isBare: boolean;
}

/** A figure over the payments in a window. */
export interface Measure {
  type: 'measure';
  function: 'count' | 'sum' | 'average' | 'distinct';
  /** What is counted, for `distinct`. */
  field?: string;
  /** For money, if one was written. */
  currency?: string;
  bounds: Bound[];
}

/** "Total", "average" or "number of", whose limit stands elsewhere in the scenario. */
export interface Marker {
  type: 'marker';
  function: 'count' | 'sum' | 'average';
}

/** What the payments in a window have in common. */
export interface Group {
  type: 'group';
  /** `party` is whichever account the verb makes it. */
  field: string;
  /** As "the same device" does, and "a customer" does not. */
  needsMeasure: boolean;
}

export type Meaning = (
  | Filter
  | Amount
  | Measure
  | Marker
  | Group
  | { type: 'window'; seconds: number }
  | { type: 'action'; action: RuleAction }
  | { type: 'severity'; severity: number }
  | { type: 'not' | 'except' | 'and' | 'sends' | 'receives' | 'large' | 'payments' | 'filler' }
) & {
  /** A choice that the words left open, to be told to the author. */
  assumption?: string;
};

/** A meaning, with the words that it was read from. */
export type Clause = Meaning & { text: string };

export type ClauseOf<Type extends Clause['type']> = Clause & { type: Type };

export function ofType<Type extends Clause['type']>(
  clauses: Clause[],
  type: Type,
): ClauseOf<Type>[] {
  return clauses.filter((clause): clause is ClauseOf<Type> => clause.type === type);
}

export type Parts = Partial<Record<string, string>>;

export interface Phrase {
  pattern: string;
  /** Takes the pattern's named groups. Undefined when the words turn out to make no sense. */
  read(parts: Parts, policy: Policy): Meaning | undefined;
}

/** A phrase whose meaning does not depend on its wording. */
export function fixed(pattern: string, meaning: Meaning): Phrase {
  return { pattern, read: () => meaning };
}

/** A filter that holds when a field has one of the values. */
export function oneOf(topic: string, field: string, values: (string | number)[]): Filter {
  const isList = values.length > 1;
  const value = isList ? values : values[0];
  return {
    type: 'filter',
    topic,
    conditions: [{ field, operator: isList ? 'in' : 'eq', value }],
    opposite: [{ field, operator: isList ? 'not_in' : 'neq', value }],
  };
}

export function reversed(filter: Filter): Filter {
  return { ...filter, conditions: filter.opposite, opposite: filter.conditions };
}

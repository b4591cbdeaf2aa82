import { isListOperator } from './operators.js';
import type {
  AggregateCondition,
  Condition,
  FieldsCondition,
  GivenCondition,
  ListCondition,
  ValueCondition,
} from './rule-definition.js';

/** What to do with each kind of condition. */
export interface Cases<T> {
  all(items: Condition[]): T;
  any(items: Condition[]): T;
  not(item: Condition): T;
  aggregate(condition: AggregateCondition): T;
  list(condition: ListCondition): T;
  fields(condition: FieldsCondition): T;
  value(condition: ValueCondition): T;
}

export type ConditionKind = keyof Cases<unknown>;

/** A condition, and where it is in the rule, as in `conditions.0.any.2`. */
export interface Placed {
  condition: GivenCondition;
  path: string;
  /** How many groups and filters it is inside. */
  depth: number;
}

/** Goes by values and not by keys, since a parsed request has every key. */
export function kindOf(condition: GivenCondition): ConditionKind {
  if (condition.all) return 'all';
  if (condition.any) return 'any';
  if (condition.not) return 'not';
  if (condition.aggregate) return 'aggregate';
  if (isListOperator(condition.operator)) return 'list';
  return condition.otherField === undefined ? 'value' : 'fields';
}

/** Takes a condition that `checkRule` accepted. */
export function match<T>(condition: GivenCondition, cases: Cases<T>): T {
  const kind = kindOf(condition);
  const isGroup = kind === 'all' || kind === 'any' || kind === 'not';
  return cases[kind]((isGroup ? condition[kind] : condition) as never);
}

/** Every condition at any depth, those of filters too, each before its children. */
export function walk(conditions: GivenCondition[], path = 'conditions', depth = 0): Placed[] {
  return conditions.flatMap((condition, index) =>
    withChildren({ condition, path: `${path}.${index}`, depth }),
  );
}

function withChildren(placed: Placed): Placed[] {
  const { all = [], any = [], not, aggregate } = placed.condition;
  const { path } = placed;
  const depth = placed.depth + 1;
  return [
    placed,
    ...walk(all, `${path}.all`, depth),
    ...walk(any, `${path}.any`, depth),
    ...(not ? withChildren({ condition: not, path: `${path}.not`, depth }) : []),
    ...walk(aggregate?.filter ?? [], `${path}.aggregate.filter`, depth),
  ];
}

type Rewrite = (condition: ValueCondition, path: string) => ValueCondition;

/**
 * A copy with every comparison to a value rewritten, at any depth. It has only the keys of each
 * kind, in one order, so that equal conditions give equal JSON.
 */
export function mapValues(
  conditions: GivenCondition[],
  rewrite: Rewrite,
  path = 'conditions',
): Condition[] {
  return conditions.map((condition, index) => mapOne(condition, rewrite, `${path}.${index}`));
}

function mapOne(condition: GivenCondition, rewrite: Rewrite, path: string): Condition {
  return match<Condition>(condition, {
    all: (items) => ({ all: mapValues(items, rewrite, `${path}.all`) }),
    any: (items) => ({ any: mapValues(items, rewrite, `${path}.any`) }),
    not: (item) => ({ not: mapOne(item, rewrite, `${path}.not`) }),
    aggregate: ({ aggregate, operator, value }) => {
      const { field, groupBy, windowSeconds, filter } = aggregate;
      const copy = {
        function: aggregate.function,
        ...(field !== undefined && { field }),
        groupBy,
        windowSeconds,
        ...(filter && { filter: mapValues(filter, rewrite, `${path}.aggregate.filter`) }),
      };
      return { aggregate: copy, operator, value };
    },
    list: ({ field, operator, value }) => ({ field, operator, value }),
    fields: ({ field, operator, otherField, factor }) => ({
      field,
      operator,
      otherField,
      ...(factor !== undefined && { factor }),
    }),
    value: (leaf) => rewrite(leaf, path),
  });
}

/** The conditions as they may be shown: a BVN or NIN keeps only its mask. */
export function withoutBlindValues(conditions: Condition[]): Condition[] {
  return mapValues(conditions, ({ field, operator, value }) => ({ field, operator, value }));
}

/** Each mention of an own list. */
export function listsNamedIn(conditions: GivenCondition[]): { name: string; path: string }[] {
  return walk(conditions)
    .filter(({ condition }) => kindOf(condition) === 'list')
    .map(({ condition, path }) => ({ name: condition.value as string, path: `${path}.value` }));
}

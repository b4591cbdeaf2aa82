import type { FieldError } from '../../../platform/http/api-error.js';
import {
  checkAggregate,
  checkFields,
  checkList,
  checkValue,
  groupingProblem,
} from './check-leaf.js';
import { type ConditionKind, kindOf, type Placed, walk } from './condition-tree.js';
import type { GivenCondition, RuleLogic } from './rule-definition.js';

export const MAX_GROUP_SIZE = 50;
export const MAX_CONDITIONS = 200;
export const MAX_DEPTH = 6;
/** Each can add a row to the history index for every payment. */
export const MAX_AGGREGATES = 10;

type Key = keyof GivenCondition;

interface Shape {
  name: string;
  required: Key[];
  optional?: Key[];
  check(placed: Placed): FieldError | undefined;
}

function group(key: 'all' | 'any'): Shape {
  const empty = { path: key, message: 'must have at least one condition' };
  return {
    name: key,
    required: [key],
    check: ({ condition }) => (condition[key]?.length === 0 ? empty : undefined),
  };
}

const SHAPES: Record<ConditionKind, Shape> = {
  all: group('all'),
  any: group('any'),
  not: { name: 'not', required: ['not'], check: () => undefined },
  aggregate: {
    name: 'aggregate',
    required: ['aggregate', 'operator', 'value'],
    check: checkAggregate,
  },
  list: { name: 'a list', required: ['field', 'operator', 'value'], check: checkList },
  fields: {
    name: 'otherField',
    required: ['field', 'operator', 'otherField'],
    optional: ['factor'],
    check: checkFields,
  },
  value: { name: 'a value', required: ['field', 'operator', 'value'], check: checkValue },
};

/** Finds what would keep a rule from ever working as its author meant. */
export function checkRule({ conditions, velocityCheck }: RuleLogic<GivenCondition>): FieldError[] {
  const placed = walk(conditions);
  const tooLarge = checkSize(placed);
  if (tooLarge) return [tooLarge];

  const errors = placed.flatMap(checkCondition);
  if (conditions.length === 0 && !velocityCheck) {
    errors.push({ path: 'conditions', message: 'must not be empty without a velocityCheck' });
  }
  const message = velocityCheck && groupingProblem(velocityCheck.field);
  if (message) errors.push({ path: 'velocityCheck.field', message });
  return errors;
}

function checkSize(placed: Placed[]): FieldError | undefined {
  if (placed.length > MAX_CONDITIONS) {
    const message = `must have at most ${MAX_CONDITIONS} conditions and groups in all`;
    return { path: 'conditions', message };
  }
  const tooDeep = placed.find(({ depth }) => depth > MAX_DEPTH);
  if (tooDeep) {
    return { path: tooDeep.path, message: `must be inside at most ${MAX_DEPTH} groups` };
  }
  const extra = placed.filter(({ condition }) => condition.aggregate)[MAX_AGGREGATES];
  const message = `is one too many: a rule can have ${MAX_AGGREGATES} aggregates`;
  return extra && { path: `${extra.path}.aggregate`, message };
}

function checkCondition(placed: Placed): FieldError[] {
  const shape = SHAPES[kindOf(placed.condition)];
  const misshapen = checkKeys(placed.condition, shape);
  const errors = misshapen.length > 0 ? misshapen : [shape.check(placed) ?? []].flat();
  return errors.map(({ path, message }) => ({ path: `${placed.path}.${path}`, message }));
}

function checkKeys(condition: GivenCondition, shape: Shape): FieldError[] {
  const given = (Object.keys(condition) as Key[]).filter((key) => condition[key] !== undefined);
  // A stored rule has `blindValue`, which a request cannot send.
  const allowed: string[] = [...shape.required, ...(shape.optional ?? []), 'blindValue'];
  const missing = shape.required.filter((key) => !given.includes(key));
  const foreign = given.filter((key) => !allowed.includes(key));
  return [
    ...missing.map((path) => ({ path, message: 'is required' })),
    ...foreign.map((path) => ({ path, message: `does not go with ${shape.name}` })),
  ];
}

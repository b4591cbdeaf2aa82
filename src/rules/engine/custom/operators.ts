import { Exact } from '../../../platform/money/money.js';
import { canonical, type FieldKind } from '../payment-fields.js';

/** Is given only values that are present. */
export type Predicate = (actual: unknown) => boolean;

export interface Operator {
  /** As read in an explanation: `amount 900 is above 500`. */
  wording: string;
  kinds: readonly FieldKind[];
  /** What is wrong with the value that a rule gives, if anything. */
  valueProblem(value: unknown, kind: FieldKind): string | undefined;
  compile(value: unknown, kind: FieldKind): Predicate;
}

const MAX_LIST_LENGTH = 10_000;
const DECIMAL_TEXT = /^-?\d{1,40}(\.\d{1,40})?$/;

const isText = (value: unknown): value is string => typeof value === 'string';
const isNumber = (value: unknown): value is number => typeof value === 'number';
const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';
const isDecimalText = (value: unknown): value is string =>
  isText(value) && DECIMAL_TEXT.test(value);

const SCALARS: Record<FieldKind, [expected: string, accepts: Predicate]> = {
  text: ['a string', isText],
  code: ['a string', isText],
  identifier: ['a string', isText],
  number: ['a number', isNumber],
  decimal: ['a number', (value) => isNumber(value) || isDecimalText(value)],
  boolean: ['true or false', isBoolean],
  any: [
    'a string, number or boolean',
    (value) => isText(value) || isNumber(value) || isBoolean(value),
  ],
};

function scalarProblem(value: unknown, kind: FieldKind): string | undefined {
  const [expected, accepts] = SCALARS[kind];
  return accepts(value) ? undefined : `must be ${expected} for this field`;
}

function listProblem(value: unknown, kind: FieldKind): string | undefined {
  const [expected, accepts] = SCALARS[kind];
  if (!Array.isArray(value) || !value.every(accepts)) {
    return `must be a list in which each item is ${expected}`;
  }
  return value.length > MAX_LIST_LENGTH ? `must have at most ${MAX_LIST_LENGTH} items` : undefined;
}

function ordering(wording: string, holds: (sign: number) => boolean): Operator {
  return {
    wording,
    kinds: ['number', 'decimal', 'any'],
    valueProblem: (value, kind) => scalarProblem(value, kind === 'any' ? 'number' : kind),
    compile: (value) => (actual) => {
      if (isNumber(actual) && isNumber(value)) return holds(actual - value);
      if (!isNumber(actual) && !isDecimalText(actual)) return false;
      return holds(new Exact(actual).comparedTo(value as number | string));
    },
  };
}

function membership(wording: string, takes: 'value' | 'list', wanted: boolean): Operator {
  return {
    wording,
    kinds: Object.keys(SCALARS) as FieldKind[],
    valueProblem: takes === 'list' ? listProblem : scalarProblem,
    compile: (value, kind) => {
      const members = new Set([value].flat().map((item) => canonical(item, kind)));
      return (actual) => members.has(canonical(actual, kind)) === wanted;
    },
  };
}

/** Text within text in any letter case, or an item of a list in `metadata`. */
const contains: Operator = {
  wording: 'contains',
  kinds: ['text', 'code', 'any'],
  valueProblem: (value, kind) => (value === '' ? 'must not be empty' : scalarProblem(value, kind)),
  compile: (value) => {
    const needle = fold(String(value));
    return (actual) =>
      Array.isArray(actual)
        ? actual.includes(value)
        : isText(actual) && fold(actual).includes(needle);
  },
};

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

export const OPERATORS = {
  gt: ordering('is above', (sign) => sign > 0),
  gte: ordering('is at least', (sign) => sign >= 0),
  lt: ordering('is below', (sign) => sign < 0),
  lte: ordering('is at most', (sign) => sign <= 0),
  eq: membership('is', 'value', true),
  neq: membership('is not', 'value', false),
  in: membership('is one of', 'list', true),
  not_in: membership('is not one of', 'list', false),
  contains,
} satisfies Record<string, Operator>;

export type OperatorName = keyof typeof OPERATORS;

export const OPERATOR_NAMES = Object.keys(OPERATORS) as OperatorName[];

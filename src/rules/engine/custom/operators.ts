import { Exact } from '../../../platform/money/money.js';
import { canonical, canonicalCode, type FieldKind } from '../payment-fields.js';
import { type Code, code, once } from '../sieve/code.js';

/** Is given only values that are present. */
export type Predicate = (actual: unknown) => boolean;

export interface Operator {
  /** As read in an explanation: `amount 900 is above 500`. */
  wording: string;
  /** The same, when it does not hold. */
  denial: string;
  kinds: readonly FieldKind[];
  /** What is wrong with the value that a rule gives, if anything. */
  valueProblem(value: unknown, kind: FieldKind): string | undefined;
  compile(value: unknown, kind: FieldKind): Predicate;
  /** The same test for the sieve, where there is a quicker way than calling it. */
  inline(actual: Code, value: unknown, kind: FieldKind): Code | undefined;
}

export const NUMERIC_KINDS: readonly FieldKind[] = ['number', 'decimal', 'any'];

const MAX_LIST_LENGTH = 10_000;
/** A longer list is not worth holding a second time. */
const MAX_INLINED_LIST_LENGTH = 100;
const BEYOND_ASCII = /[\u0080-\uffff]/;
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
  decimal: ['a number', isNumeric],
  boolean: ['true or false', isBoolean],
  any: [
    'a string, number or boolean',
    (value) => isText(value) || isNumber(value) || isBoolean(value),
  ],
};

/** A number, or a decimal in a string. */
export function isNumeric(value: unknown): value is number | string {
  return isNumber(value) || isDecimalText(value);
}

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

/** `side` is 1 for values above the limit, and -1 for those below. */
function ordering(relation: string, side: 1 | -1, acceptsEqual: boolean, symbol: Code): Operator {
  return {
    wording: `is ${relation}`,
    denial: `is not ${relation}`,
    kinds: NUMERIC_KINDS,
    valueProblem: (value, kind) => scalarProblem(value, kind === 'any' ? 'number' : kind),
    compile: (value) => {
      const limit = value as number | string;
      const roughLimit = Number(limit);
      const digitsNeeded = side === 1 && roughLimit > 0 ? new Exact(limit).e + 1 : 0;
      return (actual) => {
        if (!isNumber(actual) && !isText(actual)) return false;
        // Most sums are far below their limit, which shows without parsing them.
        if (isText(actual) && wholeDigitsOf(actual) < digitsNeeded) return false;
        const margin = (Number(actual) - roughLimit) * side;
        if (margin < 0 || !isNumeric(actual)) return false;
        if (margin > 0) return true;
        // Rounding never swaps two numbers, so only a tie needs the slow, exact comparison.
        const sign = new Exact(actual).comparedTo(limit);
        return sign === 0 ? acceptsEqual : sign === side;
      };
    },
    inline: (actual, limit, kind) =>
      kind === 'number' ? code`${actual} ${symbol} ${limit}` : undefined,
  };
}

function wholeDigitsOf(decimal: string): number {
  const point = decimal.indexOf('.');
  return point < 0 ? decimal.length : point;
}

function membership(takes: 'value' | 'list', wanted: boolean): Operator {
  const [among, outside] = takes === 'list' ? ['is one of', 'is not one of'] : ['is', 'is not'];
  return {
    wording: wanted ? among : outside,
    denial: wanted ? outside : among,
    kinds: Object.keys(SCALARS) as FieldKind[],
    valueProblem: takes === 'list' ? listProblem : scalarProblem,
    compile: (value, kind) => {
      const members = membersOf(value, kind);
      return (actual) => members.has(canonical(actual, kind)) === wanted;
    },
    inline: (actual, value, kind) => {
      if (kind === 'decimal' || [value].flat().length > MAX_INLINED_LIST_LENGTH) return undefined;
      const sought = kind === 'code' ? once(code`${canonicalCode}(${actual})`) : actual;
      const isMember =
        takes === 'list'
          ? code`${membersOf(value, kind)}.has(${sought})`
          : code`${sought} === ${canonical(value, kind)}`;
      return wanted ? isMember : code`!(${isMember})`;
    },
  };
}

function membersOf(value: unknown, kind: FieldKind): Set<unknown> {
  return new Set([value].flat().map((item) => canonical(item, kind)));
}

/** Text within text in any letter case, or an item of a list in `metadata`. */
const contains: Operator = {
  wording: 'contains',
  denial: 'does not contain',
  kinds: ['text', 'code', 'any'],
  valueProblem: (value, kind) => (value === '' ? 'must not be empty' : scalarProblem(value, kind)),
  compile: (value) => {
    const needle = fold(String(value));
    return (actual) =>
      Array.isArray(actual)
        ? actual.includes(value)
        : isText(actual) && fold(actual).includes(needle);
  },
  inline: (actual, value, kind) => {
    if (kind === 'any') return undefined;
    return code`${once(code`${fold}(${actual})`)}.includes(${fold(String(value))})`;
  },
};

function fold(text: string): string {
  return (BEYOND_ASCII.test(text) ? text.normalize() : text).toLowerCase();
}

export const OPERATORS = {
  gt: ordering('above', 1, false, code`>`),
  gte: ordering('at least', 1, true, code`>=`),
  lt: ordering('below', -1, false, code`<`),
  lte: ordering('at most', -1, true, code`<=`),
  eq: membership('value', true),
  neq: membership('value', false),
  in: membership('list', true),
  not_in: membership('list', false),
  contains,
} satisfies Record<string, Operator>;

export type OperatorName = keyof typeof OPERATORS;

export const OPERATOR_NAMES = Object.keys(OPERATORS) as OperatorName[];

/** Those that compare one number with another. */
export const NUMBER_OPERATORS: readonly OperatorName[] = ['gt', 'gte', 'lt', 'lte', 'eq', 'neq'];

export function operatorsFor(kind: FieldKind): OperatorName[] {
  return OPERATOR_NAMES.filter((name) => OPERATORS[name].kinds.includes(kind));
}

/** Those that can have another field in place of a value. Two blind indexes never agree. */
export function operatorsBetweenFields(kind: FieldKind): OperatorName[] {
  if (kind === 'identifier') return [];
  return operatorsFor(kind).filter((name) => name !== 'in' && name !== 'not_in');
}

/** Their value is the name of an own list. */
export const LIST_OPERATORS = {
  in_list: { wording: 'is on the list' },
  not_in_list: { wording: 'is not on the list' },
};

export type ListOperatorName = keyof typeof LIST_OPERATORS;

export const LIST_OPERATOR_NAMES = Object.keys(LIST_OPERATORS) as ListOperatorName[];

export function isListOperator(name: string | undefined): name is ListOperatorName {
  return name !== undefined && Object.hasOwn(LIST_OPERATORS, name);
}

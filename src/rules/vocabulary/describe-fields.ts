import { isMeasurable } from '../engine/custom/check-leaf.js';
import { labelOf } from '../engine/custom/field-labels.js';
import { seekerOf } from '../engine/custom/list-membership.js';
import {
  LIST_OPERATOR_NAMES,
  LIST_OPERATORS,
  NUMBER_OPERATORS,
  OPERATOR_NAMES,
  OPERATORS,
  operatorsBetweenFields,
  operatorsFor,
} from '../engine/custom/operators.js';
import { AGGREGATE_FUNCTIONS, type AggregateFunction } from '../engine/custom/rule-definition.js';
import { FACT_PATHS, knownField } from '../engine/custom/rule-fields.js';
import { MEASURES } from '../engine/history/metric.js';
import { SUBJECTS } from '../engine/history/subjects.js';
import { BODY_PATHS, DERIVED_PATHS, paymentField } from '../engine/payment-fields.js';
import { noteOn } from './field-notes.js';
import type { VocabularySource } from './vocabulary.js';
import type {
  AggregateFunctionResponse,
  RuleFieldResponse,
  RuleOperatorResponse,
} from './vocabulary.responses.js';

const BODY = [...Object.values(BODY_PATHS).flat(), ...DERIVED_PATHS].sort();

export const PAYMENT_PATHS = [...BODY, 'metadata.*', 'crypto.metadata.*'];

/** Each figure of history is listed once, with a window of a day. */
export const FACT_AND_HISTORY_PATHS = [
  ...FACT_PATHS,
  ...SUBJECTS.flatMap(({ name }) => MEASURES.map((measure) => `history.${name}.${measure}.24h`)),
];

const FUNCTION_NOTES: Record<AggregateFunction, string> = {
  count: 'How many payments there are.',
  sum: 'The total of a number. An amount is added only to others in its currency.',
  average: 'The mean of a number, over the window that ends at this payment.',
  maximum: 'The largest value of a number.',
  distinct: 'How many different values a field has.',
};

export function describeField(path: string, source: VocabularySource): RuleFieldResponse {
  const { kind, needsRate = false } = knownField(path);
  const words = labelOf(path);
  const label = words.charAt(0).toUpperCase() + words.slice(1);
  return {
    path,
    label,
    description: [`The ${words}.`, noteOn(path) ?? []].flat().join(' '),
    kind,
    operators: [...operatorsFor(kind), ...(seekerOf(path) ? LIST_OPERATOR_NAMES : [])],
    otherFieldOperators: operatorsBetweenFields(kind),
    values: source.valuesOf(path) ?? null,
    groupable: paymentField(path) !== undefined,
    measurable: isMeasurable(path),
    needsRate,
  };
}

export function describeOperators(): RuleOperatorResponse[] {
  return [
    ...OPERATOR_NAMES.map((name) => ({ name, wording: OPERATORS[name].wording })),
    ...LIST_OPERATOR_NAMES.map((name) => ({ name, wording: LIST_OPERATORS[name].wording })),
  ];
}

export function describeFunctions(): AggregateFunctionResponse[] {
  return AGGREGATE_FUNCTIONS.map((name) => ({
    name,
    description: FUNCTION_NOTES[name],
    operators: [...NUMBER_OPERATORS],
  }));
}

// Our rules in each peer's language. A peer keeps no history, so its figures come as `figures.NAME`.

import { parseMetric, windowName } from '../../dist/rules/engine/history/metric.js';

export function figureKey(metricName) {
  return metricName.replace(/\W/g, '_');
}

/** The rule as one condition, with its velocity check as a test of one more figure. */
function conditionOf({ conditions, velocityCheck }) {
  if (!velocityCheck) return { all: conditions };
  const { field, windowSeconds, maxCount } = velocityCheck;
  const figure = `history.same(${field}).count.${windowName(windowSeconds * 1000)}`;
  return { all: [...conditions, { field: figure, operator: 'gt', value: maxCount }] };
}

function translate(condition, language) {
  const each = (items) => items.map((item) => translate(item, language));
  if (condition.all) return language.all(each(condition.all));
  if (condition.any) return language.any(each(condition.any));
  if (condition.not) return language.not(translate(condition.not, language));
  const { field, operator, value } = condition;
  const path = field.startsWith('history.')
    ? `figures.${figureKey(parseMetric(field)?.name ?? field)}`
    : field;
  return language.leaf(path, operator, value);
}

const SIGNS = { gt: '>', gte: '>=', lt: '<', lte: '<=', eq: '==', neq: '!=' };

const JSON_LOGIC = {
  all: (items) => (items.length === 1 ? items[0] : { and: items }),
  any: (items) => ({ or: items }),
  not: (item) => ({ '!': item }),
  leaf: (path, operator, value) => {
    const actual = { var: path };
    if (operator === 'in') return { in: [actual, value] };
    if (operator === 'not_in') return { '!': { in: [actual, value] } };
    if (operator === 'contains') return { in: [value, { lower: actual }] };
    const sign = { eq: '===', neq: '!==' }[operator] ?? SIGNS[operator];
    return { [sign]: [actual, value] };
  },
};

const ZEN = {
  all: (items) => `(${items.join(' and ')})`,
  any: (items) => `(${items.join(' or ')})`,
  not: (item) => `not (${item})`,
  leaf: (path, operator, value) => {
    const literal = JSON.stringify(value);
    if (operator === 'contains') return `contains(lower(${path}), ${literal})`;
    return `${path} ${SIGNS[operator] ?? operator.replace('_', ' ')} ${literal}`;
  },
};

const RULES_ENGINE_OPERATORS = {
  ...{ gt: 'greaterThan', gte: 'greaterThanInclusive', lt: 'lessThan', lte: 'lessThanInclusive' },
  ...{ eq: 'equal', neq: 'notEqual', in: 'in', not_in: 'notIn', contains: 'containsText' },
};

const RULES_ENGINE = {
  all: (all) => ({ all }),
  any: (any) => ({ any }),
  not: (not) => ({ not }),
  leaf: (fact, operator, value) => ({ fact, operator: RULES_ENGINE_OPERATORS[operator], value }),
};

export const toJsonLogic = (rule) => translate(conditionOf(rule), JSON_LOGIC);
export const toZen = (rule) => translate(conditionOf(rule), ZEN);
export const toRulesEngine = (rule) => translate(conditionOf(rule), RULES_ENGINE);

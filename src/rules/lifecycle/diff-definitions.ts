import stringify from 'safe-stable-stringify';
import { describeRule } from '../engine/custom/describe-rule.js';
import type { Condition, RuleDefinition, VelocityCheck } from '../engine/custom/rule-definition.js';
import { toDefinitionResponse } from '../rule.responses.js';

/** `from` is null for what was added, and `to` for what was removed. */
export interface Difference {
  field: keyof RuleDefinition;
  from: unknown;
  to: unknown;
  fromText: string | null;
  toText: string | null;
}

const WHOLE_FIELDS = ['name', 'description', 'severity', 'action', 'velocityCheck'] as const;

/** Compares what is stored and shows what may be seen, so two BVNs with one mask still differ. */
export function diffDefinitions(from: RuleDefinition, to: RuleDefinition): Difference[] {
  const [shownFrom, shownTo] = [toDefinitionResponse(from), toDefinitionResponse(to)];
  const changed = WHOLE_FIELDS.filter((field) => stringify(from[field]) !== stringify(to[field]));
  const removed = shownFrom.conditions.filter(absentFrom(to.conditions, from.conditions));
  const added = shownTo.conditions.filter(absentFrom(from.conditions, to.conditions));
  return [
    ...changed.map((field) => difference(field, shownFrom[field], shownTo[field])),
    ...removed.map((one) => difference('conditions', one, null)),
    ...added.map((one) => difference('conditions', null, one)),
  ];
}

function difference(field: Difference['field'], from: unknown, to: unknown): Difference {
  return { field, from, to, fromText: inWords(field, from), toText: inWords(field, to) };
}

function inWords(field: Difference['field'], value: unknown): string | null {
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (value === null) return null;
  const part =
    field === 'conditions'
      ? { conditions: [value as Condition] }
      : { conditions: [], velocityCheck: value as VelocityCheck };
  // One part does not fire a rule, so it is given as a clause and not as the whole sentence.
  return describeRule(part).replace(/^Fires when |\.$/g, '');
}

/** Conditions are ANDed, so their order means nothing. */
function absentFrom(others: object[], own: object[]): (shown: unknown, index: number) => boolean {
  const known = new Set(others.map((condition) => stringify(condition)));
  return (_shown, index) => !known.has(stringify(own[index] as object));
}

import stringify from 'safe-stable-stringify';
import type { RuleDefinition } from '../engine/custom/rule-definition.js';
import { toDefinitionResponse } from '../rule.responses.js';

/** `from` is null for what was added, and `to` for what was removed. */
export interface Difference {
  field: keyof RuleDefinition;
  from: unknown;
  to: unknown;
}

const WHOLE_FIELDS = ['name', 'description', 'severity', 'action', 'velocityCheck'] as const;

/** Compares what is stored and shows what may be seen, so two BVNs with one mask still differ. */
export function diffDefinitions(from: RuleDefinition, to: RuleDefinition): Difference[] {
  const [shownFrom, shownTo] = [toDefinitionResponse(from), toDefinitionResponse(to)];
  const changed = WHOLE_FIELDS.filter((field) => stringify(from[field]) !== stringify(to[field]));
  const removed = shownFrom.conditions.filter(absentFrom(to.conditions, from.conditions));
  const added = shownTo.conditions.filter(absentFrom(from.conditions, to.conditions));
  return [
    ...changed.map((field) => ({ field, from: shownFrom[field], to: shownTo[field] })),
    ...removed.map((one) => ({ field: 'conditions' as const, from: one, to: null })),
    ...added.map((one) => ({ field: 'conditions' as const, from: null, to: one })),
  ];
}

/** Conditions are ANDed, so their order means nothing. */
function absentFrom(others: object[], own: object[]): (shown: unknown, index: number) => boolean {
  const known = new Set(others.map((condition) => stringify(condition)));
  return (_shown, index) => !known.has(stringify(own[index] as object));
}

import { PROFILE_NEED } from '../rules/engine/behavior/account-profile.js';
import { walk } from '../rules/engine/custom/condition-tree.js';
import type { Condition } from '../rules/engine/custom/rule-definition.js';
import type { HistoryNeed } from '../rules/engine/history/subjects.js';
import type { Check } from '../rules/engine/ruleset.js';

/** A custom rule reads these without declaring them, since a live decision always has the profile. */
const PROFILE_FACTS = new Set<string | undefined>(['newDevice', 'newPayee']);

/** All the history that a custom rule reads. A replay makes no signals, so it needs no more. */
export function needsOfRule(check: Check, conditions: Condition[]): readonly HistoryNeed[] {
  const paths = walk(conditions).flatMap(({ condition }) => [
    condition.field,
    condition.otherField,
  ]);
  const readsProfile = paths.some((path) => PROFILE_FACTS.has(path));
  return readsProfile ? [...check.needs, PROFILE_NEED] : check.needs;
}

import { PROFILE_NEED } from './behavior/account-profile.js';
import type { Facts } from './facts.js';
import { ALWAYS_INDEXED, type HistoryNeed } from './history/subjects.js';
import type { PaymentField } from './payment-fields.js';
import type { Payment } from './payment.js';
import type { Policy } from './policy.js';
import type { Weighted } from './scoring.js';

/** Says what it saw when it fires, for an analyst, and is otherwise undefined. */
export type Test = (payment: Payment, facts: Facts) => string | undefined;

/** A built-in control or a custom rule, ready to run. */
export interface Check extends Weighted {
  id: string;
  version: number;
  name: string;
  family: string;
  /** A custom rule's own words. A control is described by what it saw. */
  description?: string;
  needs: readonly HistoryNeed[];
  /** Whether it cannot run on a payment with no rate to the base currency. */
  needsRate: boolean;
  test: Test;
}

/** Everything that decides an organization's payments, compiled once for each version. */
export interface Ruleset {
  version: number;
  policy: Policy;
  checks: readonly Check[];
  /** The longest window on each subject. */
  needs: readonly HistoryNeed[];
  /** The fields by which payments must be findable. */
  indexedFields: readonly PaymentField[];
}

export function buildRuleset(version: number, policy: Policy, checks: Check[]): Ruleset {
  const allNeeds = [PROFILE_NEED, ...checks.flatMap((check) => check.needs)];
  // A map keeps the last entry for a key, which after this sort is the longest window.
  const longestLast = allNeeds.toSorted((a, b) => a.windowMs - b.windowMs);
  const needs = [...new Map(longestLast.map((need) => [need.subject.name, need])).values()];
  return { version, policy, checks, needs, indexedFields: fieldsToIndex(needs) };
}

export function fieldsToIndex(needs: readonly HistoryNeed[]): PaymentField[] {
  const fields = [...ALWAYS_INDEXED, ...needs.flatMap((need) => need.subject.fields)];
  return [...new Map(fields.map((field) => [field.path, field])).values()];
}

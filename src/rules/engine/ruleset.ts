import { PROFILE_NEED } from './behavior/account-profile.js';
import type { Facts } from './facts.js';
import { FIRST_TRANSFER_NEEDS } from './history/first-transfers.js';
import { ALWAYS_INDEXED, type HistoryNeed } from './history/subjects.js';
import { TRAIL_NEED } from './history/trail.js';
import type { PaymentField } from './payment-fields.js';
import type { Payment } from './payment.js';
import type { Policy } from './policy.js';
import type { Weighted } from './scoring.js';
import type { Code } from './sieve/code.js';
import { compileSieve, type Sieve } from './sieve/sieve.js';

export interface Finding {
  /** What was seen, with figures, for an analyst. */
  explanation: string;
  /** The share of the check's severity that the evidence earns, from 0 to 1. All of it by default. */
  strength?: number;
  /** The payments that make up the pattern, most recent first. */
  involved?: readonly { id: string }[];
}

/** Undefined unless it fires. A plain text is a finding's explanation. */
export type Test = (payment: Payment, facts: Facts) => Finding | string | undefined;

/** What signals and a payment's traits are made from. */
const ALWAYS_NEEDED = [PROFILE_NEED, TRAIL_NEED, ...FIRST_TRANSFER_NEEDS];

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
  /** For one that can do without a rate, but not for every payment. */
  needsRateFor?: (payment: Payment) => boolean;
  /** Code that is false only where `test` finds nothing. Without it, the sieve lets it through. */
  mayFire?: () => Code;
  test: Test;
}

/** Everything that decides an organization's payments, compiled once for each version. */
export interface Ruleset {
  version: number;
  policy: Policy;
  checks: readonly Check[];
  sieve: Sieve;
  /** Of the checks that are run and recorded, and decide nothing. Absent when there are none. */
  shadowSieve?: Sieve;
  /** The longest window on each subject. */
  needs: readonly HistoryNeed[];
  /** The fields by which payments must be findable. */
  indexedFields: readonly PaymentField[];
}

export function buildRuleset(
  version: number,
  policy: Policy,
  checks: Check[],
  shadows: Check[] = [],
): Ruleset {
  const allNeeds = [...ALWAYS_NEEDED, ...[...checks, ...shadows].flatMap((check) => check.needs)];
  // A map keeps the last entry for a key, which after this sort is the longest window.
  const longestLast = allNeeds.toSorted((a, b) => a.windowMs - b.windowMs);
  const needs = [...new Map(longestLast.map((need) => [need.subject.name, need])).values()];
  return {
    version,
    policy,
    checks,
    sieve: compileSieve(checks),
    shadowSieve: shadows.length > 0 ? compileSieve(shadows) : undefined,
    needs,
    indexedFields: fieldsToIndex(needs),
  };
}

export function fieldsToIndex(needs: readonly HistoryNeed[]): PaymentField[] {
  const fields = [...ALWAYS_INDEXED, ...needs.flatMap((need) => need.subject.fields)];
  return [...new Map(fields.map((field) => [field.path, field])).values()];
}

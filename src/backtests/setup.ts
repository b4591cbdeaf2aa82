import type { PrismaTransaction } from '../platform/database/database.js';
import type { Backtest, Prisma } from '../platform/database/generated/client.js';
import { toJson } from '../platform/database/json.js';
import { findControl } from '../rules/controls/catalog.js';
import { applyOverrides, compileControl, type Override } from '../rules/controls/overrides.js';
import { compileRule } from '../rules/engine/custom/compile-rule.js';
import type { Policy } from '../rules/engine/policy.js';
import { buildRuleset, type Ruleset } from '../rules/engine/ruleset.js';
import { definitionOf, findVersion } from '../rules/rule.store.js';

/** The settings that a backtest began with. One that changes meanwhile must not split its results. */
interface Setup {
  policy: Omit<Policy, 'highValueMinor'> & { highValueMinor: string };
  overrides: Override[];
}

export function saveSetup(policy: Policy, overrides: Override[]): Prisma.InputJsonObject {
  const highValueMinor = policy.highValueMinor.toString();
  return toJson({ policy: { ...policy, highValueMinor }, overrides } satisfies Setup);
}

/** A ruleset of the one rule or control that is tested. */
export async function rulesetOf(db: PrismaTransaction, backtest: Backtest): Promise<Ruleset> {
  const { organizationId, ruleId, version } = backtest;
  const setup = backtest.setup as unknown as Setup;
  const policy = { ...setup.policy, highValueMinor: BigInt(setup.policy.highValueMinor) };
  const control = findControl(ruleId);
  if (control) {
    // Controls read the profile, the trail and first transfers without declaring them.
    return buildRuleset(0, policy, [compileControl(applyOverrides(control, setup.overrides))]);
  }
  const definition = definitionOf(await findVersion(db, organizationId, ruleId, version));
  const check = compileRule(ruleId, version, definition);
  // A custom rule declares all the history that it reads, and a replay makes no signals.
  return { ...buildRuleset(0, policy, [check]), needs: check.needs };
}

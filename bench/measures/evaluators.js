import assert from 'node:assert/strict';
import { compileRule } from '../../dist/rules/engine/custom/compile-rule.js';
import { makeCases } from '../evaluators/cases.js';
import { jsonLogicEngine, jsonRulesEngine, maigadi, zenEngine } from '../evaluators/contenders.js';
import { percentile } from '../load.js';
import { FIFTY_RULES } from '../rules.js';

const CASES = 3_000;
const ROUNDS = 5;
const ROUND_MS = 500;
const LABELS = { name: 'Rule', description: 'Rule', severity: 70, action: 'ALERT' };

/** Only a contender that gives a promise pays for awaiting one. */
async function rateOf(contender, cases) {
  const startMs = performance.now();
  let count = 0;
  while (performance.now() - startMs < ROUND_MS) {
    for (const end = count + 100; count < end; count++) {
      const fired = contender(cases[count % cases.length]);
      if (fired instanceof Promise) await fired;
    }
  }
  return (count * 1000) / (performance.now() - startMs);
}

async function assertAgreement(contenders, cases) {
  const firing = new Set();
  for (const one of cases) {
    const ours = new Set(contenders.maigadi(one));
    for (const [name, contender] of Object.entries(contenders)) {
      assert.deepEqual(new Set(await contender(one)), ours, `${name} disagrees.`);
    }
    for (const rule of ours) firing.add(rule);
  }
  assert.ok(firing.size > 0, 'No rule fired, so the agreement shows nothing.');
  console.log(
    `All evaluators agree on ${cases.length} payments, on which ${firing.size} rules fire.`,
  );
}

export async function measureEvaluators(scorecard) {
  const checks = FIFTY_RULES.map((rule, at) => compileRule(String(at), 1, { ...LABELS, ...rule }));
  const cases = makeCases(checks, CASES);
  const contenders = {
    maigadi: maigadi(checks),
    'json-logic-engine': jsonLogicEngine(FIFTY_RULES),
    '@gorules/zen-engine': zenEngine(FIFTY_RULES),
    'json-rules-engine': jsonRulesEngine(FIFTY_RULES),
  };
  await assertAgreement(contenders, cases);
  const runs = Object.entries(contenders).map(([name, run]) => ({ name, run, rates: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { run, rates } of runs) rates.push(await rateOf(run, cases));
  }
  const medians = runs.map(({ name, rates }) => [name, Math.round(percentile(rates, 0.5))]);
  console.table(medians.map(([evaluator, rate]) => ({ evaluator, 'payments a second': rate })));
  const [ours, ...peers] = medians.map(([, rate]) => rate);
  scorecard.atLeast('Our evaluator against the fastest peer', ours / Math.max(...peers), 1, 'x');
}

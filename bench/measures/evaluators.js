import assert from 'node:assert/strict';
import { compileRule } from '../../dist/rules/engine/custom/compile-rule.js';
import { makeCases } from '../evaluators/cases.js';
import {
  jsonLogicEngine,
  jsonLogicEngineFused,
  jsonRulesEngine,
  maigadi,
  zenEngine,
} from '../evaluators/contenders.js';
import { percentile } from '../load.js';
import { FIFTY_RULES } from '../rules.js';

const CASES = 3_000;
const ROUNDS = 60;
const TURN_MS = 50;
const LABELS = { name: 'Rule', description: 'Rule', severity: 70, action: 'ALERT' };

/** Only a contender that gives a promise pays for awaiting one. */
async function rateOf(runner, cases) {
  const [startMs, countBefore] = [performance.now(), runner.count];
  while (performance.now() - startMs < TURN_MS) {
    for (const end = runner.count + 100; runner.count < end; runner.count++) {
      const fired = runner.run(cases[runner.count % cases.length]);
      if (fired instanceof Promise) await fired;
    }
  }
  return ((runner.count - countBefore) * 1000) / (performance.now() - startMs);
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
    'json-logic-engine, as one expression': jsonLogicEngineFused(FIFTY_RULES),
    '@gorules/zen-engine': zenEngine(FIFTY_RULES),
    'json-rules-engine': jsonRulesEngine(FIFTY_RULES),
  };
  await assertAgreement(contenders, cases);
  const rounds = await race(contenders, cases);
  const rows = Object.keys(contenders).map((evaluator) => ({
    evaluator,
    'payments a second': Math.round(medianOf(rounds, (rates) => rates[evaluator])),
  }));
  console.table(rows);
  scorecard.atLeast('Our evaluator against the fastest peer', medianOf(rounds, leadIn), 1, 'x');
}

/** Turns are short, so that a change in the machine's speed falls on all. Their order goes round. */
async function race(contenders, cases) {
  const runners = Object.entries(contenders).map(([name, run]) => ({ name, run, count: 0 }));
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const rates = {};
    for (const runner of runners) rates[runner.name] = await rateOf(runner, cases);
    rounds.push(rates);
    runners.push(runners.shift());
  }
  return rounds;
}

function leadIn({ maigadi: ours, ...peers }) {
  return ours / Math.max(...Object.values(peers));
}

function medianOf(rounds, figureOf) {
  return percentile(rounds.map(figureOf), 0.5);
}

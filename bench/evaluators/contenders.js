// Each contender gives the positions of the rules that fire on a case, and is set up the way that
// its own manual calls quickest.
import { ZenEngine } from '@gorules/zen-engine';
import { LogicEngine } from 'json-logic-engine';
import { Engine } from 'json-rules-engine';
import { weigh } from '../../dist/rules/engine/evaluate.js';
import { compileSieve } from '../../dist/rules/engine/sieve/sieve.js';
import { toJsonLogic, toRulesEngine, toZen } from './translate.js';

/** It also explains each hit and scores the payment, which the others do not. */
export function maigadi(checks) {
  const sieve = compileSieve(checks);
  return ({ payment, facts }) =>
    weigh(sieve(payment, facts), payment, facts).hits.map((hit) => +hit.ruleId);
}

function buildLogic(logic) {
  const engine = new LogicEngine();
  const lower = ([text]) => text.toLowerCase();
  engine.addMethod('lower', lower, { deterministic: true, sync: true });
  return engine.build(logic);
}

/** All the rules in one generated function, as ours are. */
export function jsonLogicEngineFused(rules) {
  const compiled = buildLogic(rules.map(toJsonLogic));
  return ({ input }) => {
    const results = compiled(input);
    const fired = [];
    for (let index = 0; index < results.length; index++) {
      if (results[index]) fired.push(index);
    }
    return fired;
  };
}

export function jsonLogicEngine(rules) {
  const compiled = rules.map((rule) => buildLogic(toJsonLogic(rule)));
  return ({ input }) => {
    const fired = [];
    for (let index = 0; index < compiled.length; index++) {
      if (compiled[index](input)) fired.push(index);
    }
    return fired;
  };
}

export function zenEngine(rules) {
  const expressions = rules.map((rule, index) => ({
    id: `rule${index}`,
    key: `rule${index}`,
    value: toZen(rule),
  }));
  const decision = new ZenEngine().createDecision({
    nodes: [
      { id: 'in', name: 'in', type: 'inputNode' },
      { id: 'rules', name: 'rules', type: 'expressionNode', content: { expressions } },
      { id: 'out', name: 'out', type: 'outputNode' },
    ],
    edges: [
      { id: 'first', sourceId: 'in', targetId: 'rules' },
      { id: 'second', sourceId: 'rules', targetId: 'out' },
    ],
  });
  return async ({ input }) => {
    const { result } = await decision.evaluate(input);
    return expressions.flatMap(({ key }, index) => (result[key] ? [index] : []));
  };
}

/** It gets its facts flat, since its paths go through a slow JSONPath library. */
export function jsonRulesEngine(rules) {
  const engine = new Engine([], { allowUndefinedFacts: true });
  engine.addOperator('containsText', (text, part) => text.toLowerCase().includes(part));
  for (const [index, rule] of rules.entries()) {
    engine.addRule({ conditions: toRulesEngine(rule), event: { type: String(index) } });
  }
  return async ({ flatInput }) => (await engine.run(flatInput)).events.map(({ type }) => +type);
}

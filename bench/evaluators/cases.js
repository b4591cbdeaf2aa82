// The peers keep no history, so every contender is handed each figure ready-made.
import { attemptOf, remember } from '../../dist/rules/engine/assess.js';
import { Facts } from '../../dist/rules/engine/facts.js';
import { keysOf } from '../../dist/rules/engine/history/subjects.js';
import { Timeline } from '../../dist/rules/engine/history/timeline.js';
import { NO_TRAITS } from '../../dist/rules/engine/history/traits.js';
import { toPayment } from '../../dist/rules/engine/payment.js';
import { fieldsToIndex } from '../../dist/rules/engine/ruleset.js';
import { leavesOf, paymentSource } from '../workload.js';
import { figureKey } from './translate.js';

/** Few enough that rules on history fire too. */
const ACCOUNTS = 1_000;
const POLICY = { baseCurrency: 'NGN' };
const NOTHING_LOOKED_UP = { listHits: [] };

/** A figure is found by its place, as quickly as a peer's compiled code finds a property. */
class ReadyFacts extends Facts {
  figures = [];

  measure({ place }) {
    return this.figures[place];
  }

  timeline() {
    return undefined;
  }
}

export function makeCases(checks, count) {
  const metrics = checks.flatMap(({ needs }) => needs);
  for (const [place, metric] of metrics.entries()) metric.place = place;
  const fields = fieldsToIndex(metrics);
  const timelines = new Map();
  const history = {
    get: (key) => timelines.get(key) ?? timelines.set(key, new Timeline(-Infinity)).get(key),
  };
  const nextPayment = paymentSource(ACCOUNTS);
  return Array.from({ length: count }, (_, sequence) => {
    const payment = toPayment(JSON.parse(JSON.stringify(nextPayment())));
    const past = attemptOf({ id: '', sequence, payment }, NO_TRAITS, payment.amountMinor);
    remember(history, keysOf(payment, fields), past);
    return caseOf(payment, history, metrics);
  });
}

function caseOf(payment, history, metrics) {
  const given = [payment, { baseAmountMinor: payment.amountMinor }, history, POLICY];
  const worked = new Facts(...given, NOTHING_LOOKED_UP);
  const figures = metrics.map((metric) => [figureKey(metric.name), +worked.measure(metric)]);
  const facts = new ReadyFacts(...given, NOTHING_LOOKED_UP);
  facts.figures = metrics.map((metric) => worked.measure(metric));
  const input = JSON.parse(
    JSON.stringify({ ...payment.body, figures: Object.fromEntries(figures) }),
  );
  return { payment, facts, input, flatInput: Object.fromEntries(leavesOf(input)) };
}

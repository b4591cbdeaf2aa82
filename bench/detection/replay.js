import { isCurrency } from '../../dist/platform/money/currencies.js';
import { roundedMinorUnits } from '../../dist/platform/money/money.js';
import { enabledControls } from '../../dist/rules/controls/catalog.js';
import { assess } from '../../dist/rules/engine/assess.js';
import { Timeline } from '../../dist/rules/engine/history/timeline.js';
import { toPayment } from '../../dist/rules/engine/payment.js';
import { buildRuleset } from '../../dist/rules/engine/ruleset.js';

const NOTHING_LOOKED_UP = { listHits: [] };

/** A new organization's settings. A test holds them to the API's. */
export const THRESHOLDS = { low: 30, medium: 60, high: 85 };
const HIGH_VALUE = 5_000_000;

/** Decides each payment in turn against an empty history, as a new organization in UTC would. */
export function replay(bodies, baseCurrency, onHit) {
  const ruleset = buildRuleset(1, policyIn(baseCurrency), enabledControls([]));
  const history = emptyHistory();
  return bodies.map((body, sequence) => {
    if (!isAccepted(body)) return 0;
    const accepted = { id: body.id, sequence, payment: toPayment(body) };
    const { evaluation } = assess(accepted, history, ruleset, NOTHING_LOOKED_UP);
    for (const hit of evaluation.hits) onHit(hit, sequence);
    return evaluation.riskScore;
  });
}

export function isAccepted({ amount, currency }) {
  return amount > 0 && isCurrency(currency);
}

export function commonestCurrency(bodies) {
  const counts = new Map();
  for (const { currency } of bodies.filter(isAccepted)) {
    counts.set(currency, (counts.get(currency) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function policyIn(baseCurrency) {
  return {
    baseCurrency,
    timezone: 'UTC',
    fxRates: {},
    highValueMinor: roundedMinorUnits(HIGH_VALUE, baseCurrency),
    thresholds: THRESHOLDS,
    challenges: 'off',
  };
}

function emptyHistory() {
  const timelines = new Map();
  return {
    get(key) {
      let timeline = timelines.get(key);
      if (!timeline) timelines.set(key, (timeline = new Timeline(-Infinity)));
      return timeline;
    },
  };
}

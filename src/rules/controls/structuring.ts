import { formatMoney } from '../../platform/money/money.js';
import { HOUR_MS } from '../../platform/time/durations.js';
import { account } from '../engine/history/subjects.js';
import { Timeline } from '../engine/history/timeline.js';
import type { Control } from './control.js';

const parameters = { minCount: 3, windowHours: 24, fromPercentOfThreshold: 70 };
const windowMs = parameters.windowHours * HOUR_MS;
const need = { subject: account, windowMs };

export const structuring: Control = {
  id: 'structuring',
  version: 1,
  name: 'Structuring',
  purpose:
    'Several payments just under the high-value threshold, as when a sum is split to hide it.',
  family: 'structuring',
  tier: 'mandatory',
  severity: 60,
  // Stopping the payment would tip the customer off.
  action: 'ALERT',
  parameters,
  needs: [need],
  needsRate: true,
  test: ({ timeMs }, facts) => {
    const { highValueMinor, baseCurrency } = facts.policy;
    const floorMinor = (highValueMinor * BigInt(parameters.fromPercentOfThreshold)) / 100n;
    const isJustUnder = (minor = 0n): boolean => minor >= floorMinor && minor < highValueMinor;
    if (!isJustUnder(facts.baseAmountMinor)) return undefined;

    const pieces = new Timeline(-Infinity);
    for (const past of facts.timeline(need)?.between(timeMs - windowMs, timeMs + windowMs) ?? []) {
      if (isJustUnder(past.baseAmountMinor)) pieces.put(past);
    }
    const count = pieces.peak(timeMs, windowMs, (endMs) => pieces.count(endMs - windowMs, endMs));
    if (facts.note('structuring.count', count) < parameters.minCount) return undefined;
    return (
      `${count} payments within ${parameters.windowHours} hours, each from ` +
      `${formatMoney(floorMinor, baseCurrency)} to just under the threshold of ` +
      `${formatMoney(highValueMinor, baseCurrency)}.`
    );
  },
};

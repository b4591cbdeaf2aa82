import fc from 'fast-check';
import { combine } from '../../platform/scores/combine.js';
import { decide } from './scoring.js';

const thresholds = { low: 30, medium: 60, high: 85 };

test('severities combine as independent chances', () => {
  expect([combine([]), combine([50, 50]), combine([40, 25, 10]), combine([100, 5])]).toEqual([
    0, 75, 59.5, 100,
  ]);
});

test('more evidence never lowers the score or takes it past 100', () => {
  const severity = fc.double({ min: 0, max: 100, noNaN: true });
  const property = fc.property(fc.array(severity), severity, (some, more) => {
    expect(combine([...some, more])).toBeGreaterThanOrEqual(combine(some));
    expect(combine([...some, more])).toBeLessThanOrEqual(100);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['BLOCK', { BLOCK: 85 }],
  ['REVIEW', { BLOCK: 84 }],
  ['REVIEW', { BLOCK: 50, REVIEW: 100 }],
  ['REVIEW', { REVIEW: 50, CHALLENGE: 20 }],
  ['REVIEW', { CHALLENGE: 60 }],
  ['ALLOW', { BLOCK: 59, ALERT: 100 }],
])('%s for %j', (decision, severityByAction) => {
  const hits = Object.entries(severityByAction).map(([action, severity]) => ({ action, severity }));
  expect(decide(hits, thresholds, 'off')).toBe(decision);
});

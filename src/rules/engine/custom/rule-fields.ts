import { localTime } from '../../../platform/time/instants.js';
import type { Facts } from '../facts.js';
import { parseMetric } from '../history/metric.js';
import type { HistoryNeed } from '../history/subjects.js';
import { type FieldKind, paymentField } from '../payment-fields.js';
import type { Payment } from '../payment.js';

/** Anything that a condition can test: a field of the payment, or a fact about it. */
export interface RuleField {
  kind: FieldKind;
  read: (payment: Payment, facts: Facts) => unknown;
  need?: HistoryNeed;
  needsRate?: boolean;
}

function fact(
  name: string,
  kind: FieldKind,
  read: (payment: Payment, facts: Facts) => number | boolean,
): [string, RuleField] {
  return [name, { kind, read: (payment, facts) => facts.note(name, read(payment, facts)) }];
}

const FACTS = new Map<string, RuleField>([
  ['baseAmount', { kind: 'decimal', needsRate: true, read: (_, facts) => facts.used.baseAmount }],
  fact('localHour', 'number', ({ timeMs }, { policy }) => localTime(timeMs, policy.timezone).hour),
  fact('newDevice', 'boolean', (_, { profile }) => profile.isNewDevice),
  fact('newPayee', 'boolean', (_, { profile }) => profile.isNewPayee),
]);

export function ruleField(path: string): RuleField | undefined {
  return paymentField(path) ?? FACTS.get(path) ?? historyField(path);
}

function historyField(path: string): RuleField | undefined {
  const metric = parseMetric(path);
  if (!metric) return undefined;
  const isSum = metric.measure === 'sum';
  return {
    kind: isSum ? 'decimal' : 'number',
    read: (_payment, facts) => facts.measure(metric),
    need: metric,
    needsRate: isSum,
  };
}

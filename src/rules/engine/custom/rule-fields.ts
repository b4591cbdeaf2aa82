import { DAY_MS, HOUR_MS } from '../../../platform/time/durations.js';
import { localTime } from '../../../platform/time/instants.js';
import { PROFILE_NEED } from '../behavior/account-profile.js';
import { type CustomerIdentity, timesBefore } from '../customer-identity.js';
import type { Facts, FactValue } from '../facts.js';
import { parseMetric } from '../history/metric.js';
import type { HistoryNeed } from '../history/subjects.js';
import { type FieldKind, type PaymentField, paymentField, unitOf } from '../payment-fields.js';
import type { Payment } from '../payment.js';
import { type Code, code, once } from '../sieve/code.js';

/** Anything that a condition can test: a field of the payment, or a fact about it. */
export interface RuleField {
  kind: FieldKind;
  read: (payment: Payment, facts: Facts) => unknown;
  /** `read` for the sieve, where that is quicker than a call. It is worked out only once. */
  express?: () => Code;
  need?: HistoryNeed;
  needsRate?: boolean;
  /** For money: its currency or asset. */
  unit?: (payment: Payment, facts: Facts) => unknown;
}

const baseCurrency: RuleField['unit'] = (_payment, facts) => facts.policy.baseCurrency;

export const BASE_AMOUNT = 'baseAmount';

function fact(
  name: string,
  kind: FieldKind,
  read: (payment: Payment, facts: Facts) => number | boolean,
  need?: HistoryNeed,
): [string, RuleField] {
  return [name, { kind, need, read: (payment, facts) => facts.note(name, read(payment, facts)) }];
}

/** Missing, and so matching nothing, when the customer is no subject. */
function identityFact(
  name: string,
  kind: FieldKind,
  readFrom: (identity: CustomerIdentity, timeMs: number) => FactValue | undefined,
): [string, RuleField] {
  const path = `identity.${name}`;
  const read = ({ timeMs }: Payment, facts: Facts): FactValue | undefined => {
    const { identity } = facts.lookedUp;
    const value = identity && readFrom(identity, timeMs);
    return value === undefined ? undefined : facts.note(path, value);
  };
  return [path, { kind, read }];
}

function hoursSinceCredentialChange(
  identity: CustomerIdentity,
  timeMs: number,
): number | undefined {
  const changes = timesBefore(identity.credentialChanges, timeMs, Infinity);
  return changes.length > 0 ? Math.max(0, timeMs - Math.max(...changes)) / HOUR_MS : undefined;
}

const FACTS = new Map<string, RuleField>([
  [
    BASE_AMOUNT,
    {
      kind: 'decimal',
      needsRate: true,
      unit: baseCurrency,
      read: (_, facts) => facts.used.baseAmount,
    },
  ],
  fact('localHour', 'number', ({ timeMs }, { policy }) => localTime(timeMs, policy.timezone).hour),
  fact('newDevice', 'boolean', (_, { profile }) => profile.isNewDevice, PROFILE_NEED),
  fact('newPayee', 'boolean', (_, { profile }) => profile.isNewPayee, PROFILE_NEED),
  identityFact('status', 'code', ({ status }) => status),
  identityFact('riskLevel', 'code', ({ riskLevel }) => riskLevel),
  identityFact('riskScore', 'number', ({ riskScore }) => riskScore),
  identityFact('sanctionsHit', 'boolean', ({ sanctionsHit }) => sanctionsHit),
  identityFact('pepHit', 'boolean', ({ pepHit }) => pepHit),
  identityFact(
    'failedLogins24h',
    'number',
    ({ failedLogins }, timeMs) => timesBefore(failedLogins, timeMs, DAY_MS).length,
  ),
  identityFact('hoursSinceCredentialChange', 'number', hoursSinceCredentialChange),
]);

export const FACT_PATHS = [...FACTS.keys()];

export function ruleField(path: string): RuleField | undefined {
  return ownField(path) ?? FACTS.get(path) ?? historyField(path);
}

/** For a path that `checkRule` accepted. */
export function knownField(path: string): RuleField {
  return ruleField(path) ?? unknownField(path);
}

export function knownPaymentField(path: string): PaymentField {
  return paymentField(path) ?? unknownField(path);
}

function unknownField(path: string): never {
  throw new Error(`A stored rule names the unknown field ${path}.`);
}

function ownField(path: string): RuleField | undefined {
  const field = paymentField(path);
  if (!field) return undefined;
  const { kind, read, express } = field;
  return { kind, read, express, unit: unitOf(path)?.read };
}

function historyField(path: string): RuleField | undefined {
  const metric = parseMetric(path);
  if (!metric) return undefined;
  const isSum = metric.measure === 'sum';
  return {
    kind: isSum ? 'decimal' : 'number',
    read: (_payment, facts) => facts.measure(metric),
    express: () => once(code`facts.measure(${metric})`),
    need: metric,
    needsRate: isSum,
    unit: isSum ? baseCurrency : undefined,
  };
}

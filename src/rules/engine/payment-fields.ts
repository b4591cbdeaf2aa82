import { Exact } from '../../platform/money/money.js';
import type { Payment } from './payment.js';
import { remembering } from './remembering.js';
import { type Code, code, once, upFront } from './sieve/code.js';

/**
 * `code` is text whose letter case means nothing, `decimal` is a number in a string, `identifier`
 * is a blind index, and `any` is the caller's own.
 */
export type FieldKind = 'text' | 'code' | 'number' | 'decimal' | 'boolean' | 'identifier' | 'any';

/** Codes are few, and looking one up is quicker than changing its case. */
export const canonicalCode = remembering(1_000, (text: string) => text.toUpperCase());

/** One spelling for values that mean the same: `card` and `CARD`, or `"1.50"` and `1.5`. */
export function canonical(value: unknown, kind: FieldKind): unknown {
  if (value === undefined) return undefined;
  if (kind === 'code') return canonicalCode(value as string);
  return kind === 'decimal' ? new Exact(value as number | string).toFixed() : value;
}

/** A value that follows from the payment alone, and so can also group payments. */
export interface PaymentField {
  path: string;
  kind: FieldKind;
  read: (payment: Payment) => unknown;
  /** `read` for the sieve, where that is quicker than a call. */
  express?: () => Code;
  /** What each payment brings to the timelines of this field, for an aggregate to measure. */
  carry?: (payment: Payment) => string | undefined;
}

function under(prefix: string, names: string[]): string[] {
  return names.map((name) => `${prefix}.${name}`);
}

const PARTY = ['name', 'accountNumber', 'bankCode', 'bankName'];
const LEGS = under('monetaryContext', ['source', 'destination', 'settlement', 'fees.0']);

/** Every leaf of the canonical body. `fees.0` stands for any position in that list. */
export const BODY_PATHS: Readonly<Record<Exclude<FieldKind, 'any'>, string[]>> = {
  text: [
    ...['id', 'timestamp', 'paymentReference', 'sessionId', 'paymentRail', 'paymentPurposeCode'],
    ...['partnerEventId', 'originalTransactionId', 'senderId', 'receiverId'],
    ...under('sender', [...PARTY, 'phoneNumber', 'walletId']),
    ...under('receiver', [...PARTY, 'merchantId', 'terminalId']),
    ...under('device', ['deviceId', 'ipAddress', 'operatingSystem', 'networkProvider']),
    ...under('device', ['location', 'userAgent']),
    ...under('monetaryContext.fx', ['quotedAt', 'referenceId']),
    ...under('crypto', ['tokenContractAddress', 'senderWalletAddress', 'beneficiaryWalletAddress']),
    ...under('crypto', ['transactionHash', 'originatorVaspId', 'beneficiaryVaspId']),
    ...under('crypto', ['destinationTag', 'fiatEquivalent.rateSource', 'fiatEquivalent.quotedAt']),
  ],
  code: [
    ...['currency', 'channel', 'transactionType', 'transactionCategory', 'direction'],
    ...['lifecycleStatus', 'originCountry', 'destinationCountry'],
    ...['sender.partyType', 'receiver.partyType', 'device.deviceType'],
    ...LEGS.map((leg) => `${leg}.currency`),
    ...under('monetaryContext.fees.0', ['type', 'chargedTo']),
    ...under('monetaryContext.fx', ['baseCurrency', 'quoteCurrency', 'source']),
    ...under('crypto', ['blockchain', 'network', 'assetSymbol', 'direction']),
    ...under('crypto', ['senderWalletCustody', 'beneficiaryWalletCustody']),
    'crypto.fiatEquivalent.currency',
  ],
  number: [
    ...['amount', 'eventSequence'],
    ...under('behavior', ['transactionsLast1Min', 'transactionsLast5Min']),
    ...under('behavior', ['velocityScore', 'accountAgeDays']),
  ],
  decimal: [
    ...LEGS.map((leg) => `${leg}.amount`),
    ...['monetaryContext.fx.rate', 'crypto.assetAmount', 'crypto.fiatEquivalent.amount'],
  ],
  boolean: under('behavior', ['newDeviceDetected', 'newIpDetected']),
  identifier: under('sender', ['bvn', 'nin']),
};

const DERIVED = new Map<string, PaymentField['read']>([
  ['sender.account', (payment) => payment.senderAccount],
  ['receiver.account', (payment) => payment.receiverAccount],
  ['customerId', (payment) => payment.customerId],
]);

export const DERIVED_PATHS = [...DERIVED.keys()];

const FREE_FORM_PATH = /^(crypto\.)?metadata(\.[^.=]+)+$/;

export function paymentField(path: string): PaymentField | undefined {
  const derived = DERIVED.get(path);
  if (derived) return { path, kind: 'text', read: derived };
  const kind = FREE_FORM_PATH.test(path) ? 'any' : bodyKind(path);
  return kind && { path, kind, ...readerOf(path.split('.'), kind) };
}

/** For an amount of money: the field that says of what. */
export function unitOf(path: string): PaymentField | undefined {
  if (path === 'crypto.assetAmount') return paymentField('crypto.assetSymbol');
  const isMoney = /(^|\.)amount$/.test(path) && !FREE_FORM_PATH.test(path);
  return isMoney ? paymentField(path.replace(/amount$/, 'currency')) : undefined;
}

function bodyKind(path: string): FieldKind | undefined {
  const listed = path.replace(/\.fees\.\d{1,2}\./, '.fees.0.');
  const kinds = Object.keys(BODY_PATHS) as (keyof typeof BODY_PATHS)[];
  return kinds.find((kind) => BODY_PATHS[kind].includes(listed));
}

type Section = Partial<Record<string, unknown>>;

/** Only a free-form path can name what objects inherit, so the others skip the test for that. */
function readerOf(steps: string[], kind: FieldKind): Pick<PaymentField, 'read' | 'express'> {
  const [first = '', second] = steps;
  if (second === undefined) {
    return {
      read: ({ body }) => childOf(body, first),
      express: () => upFront(code`payment.body[${first}] ?? undefined`),
    };
  }
  const start = (): Code => upFront(code`payment.body[${first}]?.[${second}] ?? undefined`);
  if (kind !== 'any' && steps.length === 2) {
    return { read: ({ body }) => childOf(childOf(body, first), second), express: start };
  }
  const read: PaymentField['read'] = ({ body }) => readPath(body, steps);
  return {
    read,
    express: () => once(code`${start()} === undefined ? undefined : ${read}(payment)`),
  };
}

function childOf(section: unknown, name: string): unknown {
  return (section as Section | undefined)?.[name] ?? undefined;
}

function readPath(body: object, steps: string[]): unknown {
  let value: unknown = body;
  for (const step of steps) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step))
      return undefined;
    value = (value as Record<string, unknown>)[step];
  }
  return value ?? undefined;
}

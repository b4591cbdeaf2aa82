import type { Decision, Transaction } from '../../platform/database/generated/client.js';
import { formatMoney, roundedMinorUnits } from '../../platform/money/money.js';
import { localTime } from '../../platform/time/instants.js';
import type { Hit } from '../../rules/engine/evaluate.js';
import type { Party } from '../../rules/engine/payment-body.js';
import { bodyOf, evaluationOf } from '../../transactions/transaction-presenter.js';
import type { NarrativeRequest } from '../ai.requests.js';

/** The families whose explanations quote what people typed: rules, list entries and reasons. */
const QUOTING_FAMILIES = ['custom', 'screening'];

export interface NarrativeParty {
  name?: string;
  account?: string;
  customerId?: string;
}

export interface Reason {
  name?: string;
  severity: number;
  explanation: string;
  /** Whether someone outside the product wrote any of it. */
  isTyped: boolean;
}

/** All that a narrative may say, with figures already in the form that it should use. */
export interface NarrativeFacts {
  reference: string;
  isSimulation: boolean;
  time?: string;
  amount: string;
  channel: string;
  sender: NarrativeParty;
  receiver: NarrativeParty;
  device?: string;
  ipAddress?: string;
  location?: string;
  decision: Decision;
  riskScore: number;
  /** The most severe first. */
  reasons: Reason[];
  observations: Pick<Reason, 'explanation' | 'isTyped'>[];
}

/** As the payment stood when it was decided, so that nothing later makes the narrative untrue. */
export function factsOfTransaction(row: Transaction, timezone: string): NarrativeFacts {
  const body = bodyOf(row);
  const { hits, signals } = evaluationOf(row);
  const time = localTime(row.occurredAt.getTime(), timezone).setLocale('en');
  return {
    reference: row.externalId,
    isSimulation: false,
    time: `${time.toFormat("d LLLL yyyy 'at' HH:mm")} (${timezone} time)`,
    amount: amountOf(body),
    channel: body.channel,
    sender: partyOf(body.sender, body.senderId),
    receiver: partyOf(body.receiver, body.receiverId),
    device: body.device?.deviceId,
    ipAddress: body.device?.ipAddress,
    location: body.device?.location,
    decision: row.decision,
    riskScore: toTenths(row.riskScore),
    reasons: hits.map(reasonOf),
    observations: signals.map(({ explanation }) => ({ explanation, isTyped: false })),
  };
}

export function factsOfRequest(request: NarrativeRequest): NarrativeFacts {
  const { behavioralSignals = [], anomalyReasons = [] } = request;
  const observed = [...behavioralSignals.map((signal) => signal.explanation), ...anomalyReasons];
  const reasons = request.triggeredRules.map(({ name, description, explanation, severity }) => ({
    name,
    severity: toTenths(severity),
    explanation: explanation || description,
    isTyped: true,
  }));
  return {
    reference: request.transactionId,
    isSimulation: request.isSimulation ?? false,
    amount: amountOf(request),
    channel: request.channel,
    sender: { customerId: request.senderId },
    receiver: { customerId: request.receiverId },
    ipAddress: request.ipAddress,
    location: request.location,
    decision: request.decision,
    riskScore: toTenths(request.riskScore),
    reasons: reasons.sort((a, b) => b.severity - a.severity),
    observations: [...new Set(observed)].map((explanation) => ({ explanation, isTyped: true })),
  };
}

function amountOf({ amount, currency }: { amount: number; currency: string }): string {
  return formatMoney(roundedMinorUnits(amount, currency), currency);
}

function partyOf(party: Party, customerId: string | undefined): NarrativeParty {
  const bank = party.bankName || (party.bankCode && `bank ${party.bankCode}`);
  const account = bank ? `${party.accountNumber} at ${bank}` : party.accountNumber;
  return { name: party.name, account, customerId };
}

function reasonOf({ name, severity, explanation, family }: Hit): Reason {
  const isTyped = QUOTING_FAMILIES.includes(family);
  return { name, severity: toTenths(severity), explanation, isTyped };
}

function toTenths(score: number): number {
  return Math.round(score * 10) / 10;
}

import type { FieldError } from '../../platform/http/api-error.js';
import { amountProblem, Exact } from '../../platform/money/money.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { parseInstant } from '../../platform/time/instants.js';
import type { CryptoTransfer } from './crypto.requests.js';
import type { Leg } from './monetary-context.requests.js';
import type { TransactionRequest } from './transaction.request.js';

type Finding = [path: string, problem: string | undefined | false];

/** The rules that span fields, for a body whose fields are each valid. */
export function checkTransaction(body: TransactionRequest, nowMs: number): FieldError[] {
  const isTooFarAhead = (parseInstant(body.timestamp) ?? 0) > nowMs + DAY_MS;
  const findings: Finding[] = [
    ['amount', amountProblem(body.amount, body.currency)],
    ['timestamp', isTooFarAhead && 'must be at most 24 hours ahead'],
    ...checkMonetaryContext(body),
    ...checkCrypto(body.crypto),
  ];
  return findings.flatMap(([path, message]) => (message ? [{ path, message }] : []));
}

function checkMonetaryContext({
  amount,
  currency,
  monetaryContext,
}: TransactionRequest): Finding[] {
  if (!monetaryContext) return [];
  const { source, destination, settlement, fees = [] } = monetaryContext;
  const sameAmount = new Exact(source.amount).equals(amount);
  return [
    ['monetaryContext.source.amount', !sameAmount && 'must equal amount'],
    ['monetaryContext.source.currency', source.currency !== currency && 'must equal currency'],
    ...checkLeg('monetaryContext.destination', destination),
    ...checkLeg('monetaryContext.settlement', settlement),
    ...fees.flatMap((fee, index) => checkLeg(`monetaryContext.fees.${index}`, fee)),
  ];
}

function checkLeg(path: string, leg: Leg | undefined): Finding[] {
  if (leg?.amount === undefined) return [];
  if (leg.currency === undefined) return [[`${path}.currency`, 'is required with an amount']];
  return [[`${path}.amount`, amountProblem(leg.amount, leg.currency)]];
}

function checkCrypto(crypto: CryptoTransfer | undefined): Finding[] {
  if (!crypto) return [];
  const hasWallet = crypto.senderWalletAddress?.trim() || crypto.beneficiaryWalletAddress?.trim();
  return [
    ['crypto.senderWalletAddress', !hasWallet && 'or crypto.beneficiaryWalletAddress is required'],
    ...checkLeg('crypto.fiatEquivalent', crypto.fiatEquivalent),
  ];
}

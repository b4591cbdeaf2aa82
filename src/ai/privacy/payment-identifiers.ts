import { show, showNumber } from '../../rules/engine/custom/show-value.js';
import type { TransactionRequest } from '../../transactions/body/transaction.request.js';
import { MIN_IDENTIFYING_DIGITS } from './find-codes.js';
import type { Identifier, IdentifierKind } from './span.js';

const LONG_NUMBER = new RegExp(String.raw`^\d{${MIN_IDENTIFYING_DIGITS},}$`);

/** The values of a payment that point to a person. A BVN or NIN is never stored in the clear. */
export function identifiersOf(body: TransactionRequest): Identifier[] {
  const { sender, receiver, device, crypto } = body;
  return [
    ...identifiers('NAME', [sender.name, receiver.name]),
    ...identifiers('ACCOUNT', [sender.accountNumber, receiver.accountNumber]),
    ...identifiers('CUSTOMER', [body.senderId, body.receiverId, receiver.merchantId]),
    ...identifiers('PHONE', [sender.phoneNumber]),
    ...identifiers('DEVICE', [device?.deviceId, device?.userAgent, receiver.terminalId]),
    ...identifiers('IP', [device?.ipAddress]),
    ...identifiers('LOCATION', [device?.location]),
    ...identifiers('WALLET', [sender.walletId, crypto?.senderWalletAddress]),
    ...identifiers('WALLET', [crypto?.beneficiaryWalletAddress, crypto?.transactionHash]),
    ...identifiers('ID', [body.id, body.paymentReference, body.sessionId]),
    ...identifiers('ID', [body.partnerEventId, body.originalTransactionId, crypto?.destinationTag]),
    ...identifiers('TEXT', freeTextOf(body)),
  ];
}

/** A custom rule's explanation quotes any of these, and nobody knows what a caller puts in them. */
function freeTextOf(body: TransactionRequest): (string | undefined)[] {
  const { sender, receiver, device, crypto } = body;
  return [
    ...[sender.bankName, receiver.bankName, body.paymentRail, body.paymentPurposeCode],
    ...[device?.operatingSystem, device?.networkProvider, body.monetaryContext?.fx?.referenceId],
    ...[crypto?.originatorVaspId, crypto?.beneficiaryVaspId],
    ...[body.metadata, crypto?.metadata].flatMap(quotationsOf),
  ];
}

/** Each way in which an explanation may write a value of metadata, or anything inside it. */
function quotationsOf(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) {
    return [show(value), ...Object.values(value).flatMap(quotationsOf)];
  }
  if (typeof value !== 'string' && typeof value !== 'number') return [];
  if (LONG_NUMBER.test(show(value))) return [show(value), showNumber(value)];
  return typeof value === 'string' ? [show(value)] : [];
}

/** An explanation cuts a long value short, so that form is sought too. */
export function identifiers(kind: IdentifierKind, values: (string | undefined)[]): Identifier[] {
  return values
    .flatMap((value) => (value ? [value, show(value)] : []))
    .map((value) => ({ kind, value }));
}

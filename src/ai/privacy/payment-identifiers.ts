import type { TransactionRequest } from '../../transactions/body/transaction.request.js';
import type { Identifier, IdentifierKind } from './span.js';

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
  ];
}

export function identifiers(kind: IdentifierKind, values: (string | undefined)[]): Identifier[] {
  return values.flatMap((value) => (value ? [{ kind, value }] : []));
}

import type { Party } from '../rules/engine/payment-body.js';
import type { Payment } from '../rules/engine/payment.js';
import type { ScreenedParty, ScreeningRequest } from '../screening/hit.js';

const CHAIN_ADDRESS = /^[A-Za-z0-9]{26,}$/;

/** Both parties of a payment. A transfer that names no network is taken to be on mainnet. */
export function toScreeningRequest(payment: Payment): ScreeningRequest {
  const { body, customerId, isInbound, senderAccount, receiverAccount } = payment;
  const { sender, receiver, device, crypto } = body;
  const wallet = (address: string | undefined): ScreenedParty['wallet'] =>
    address ? { address, isMainnet: crypto?.network !== 'TESTNET' } : undefined;
  const parties: ScreenedParty[] = [
    {
      side: 'SENDER',
      name: sender.name,
      accountNumber: sender.accountNumber,
      bankCode: sender.bankCode,
      counterparty: isInbound ? senderAccount : undefined,
      wallet: wallet(crypto?.senderWalletAddress || addressAsAccount(sender)),
      bvn: sender.bvn,
      deviceId: device?.deviceId,
      ipAddress: device?.ipAddress,
    },
    {
      side: 'RECEIVER',
      name: receiver.name,
      accountNumber: receiver.accountNumber,
      bankCode: receiver.bankCode,
      counterparty: isInbound ? undefined : receiverAccount,
      wallet: wallet(crypto?.beneficiaryWalletAddress || addressAsAccount(receiver)),
    },
  ];
  return { customerId, parties };
}

function addressAsAccount({ accountNumber, partyType }: Party): string | undefined {
  return partyType !== 'BANK_ACCOUNT' && CHAIN_ADDRESS.test(accountNumber)
    ? accountNumber
    : undefined;
}

import type { Party } from './payment-body.js';
import type { Payment } from './payment.js';

const TILL_CHANNELS = ['CARD', 'POS', 'ATM'];
const TRANSFERS = ['TRANSFER', 'WALLET_TRANSFER'];
const PURCHASES = ['BILL_PAYMENT', 'AIRTIME', 'MERCHANT_PAYMENT', 'CARD_PAYMENT'];
/** The first two are ISO 20022 purpose codes. */
const PAYROLL_PURPOSES = ['SALA', 'PENS', 'SALARY', 'PAYROLL'];
const COMPANY_SUFFIX = /\b(ltd|limited|plc|llc|llp|inc)\.?\s*$/i;

export function channelOf({ body }: Payment): string {
  return body.channel.toUpperCase();
}

export function isTrader({ partyType, merchantId }: Party): boolean {
  return partyType === 'MERCHANT' || partyType === 'BILLER' || Boolean(merchantId);
}

export function isCompany(party: Party): boolean {
  return isTrader(party) || COMPANY_SUFFIX.test(party.name);
}

/** Money moved from one account to another, as opposed to a purchase, a payout or a salary. */
export function isTransfer(payment: Payment): boolean {
  const { transactionCategory = '', paymentPurposeCode = '', sender, receiver } = payment.body;
  if (TILL_CHANNELS.includes(channelOf(payment)) || isCheckout(payment)) return false;
  if (PURCHASES.includes(transactionCategory) || isTrader(sender) || isTrader(receiver))
    return false;
  return !PAYROLL_PURPOSES.includes(paymentPurposeCode.toUpperCase());
}

/** WEB is also internet banking, which names the receiver's bank or says that it is a transfer. */
function isCheckout(payment: Payment): boolean {
  const { receiver, transactionCategory = '' } = payment.body;
  return (
    channelOf(payment) === 'WEB' && !receiver.bankCode && !TRANSFERS.includes(transactionCategory)
  );
}

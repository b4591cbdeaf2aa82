import type { LifecycleStatus } from '../../rules/engine/payment-body.js';
import type { Adapter, Draft, MappingContext } from '../mapping/adapter.js';
import { maskedCard, purchaseBy } from '../mapping/cards.js';
import {
  balanceAt,
  distinctAccount,
  moneyIn,
  moneyOut,
  type Sides,
  unknownAccount,
  UNNAMED,
} from '../mapping/parties.js';
import type { Payload } from '../mapping/payload.js';
import { eventIn, instant, lookUp, majorAmount } from '../mapping/values.js';

const ZONE = 'Africa/Lagos';
const DAY_FIRST = ['d/M/yyyy h:mm:ss a', 'd/M/yyyy H:mm:ss'];

type Mapping = (data: Payload, context: MappingContext) => Draft;

const EVENTS: Record<string, [Mapping, LifecycleStatus]> = {
  SUCCESSFUL_TRANSACTION: [collection, 'COMPLETED'],
  SUCCESSFUL_REFUND: [collection, 'REFUNDED'],
  SUCCESSFUL_DISBURSEMENT: [disbursement, 'COMPLETED'],
  FAILED_DISBURSEMENT: [disbursement, 'FAILED'],
  REVERSED_DISBURSEMENT: [disbursement, 'REVERSED'],
};

const CHANNELS: Record<string, string> = {
  ACCOUNT_TRANSFER: 'TRANSFER',
  CARD: 'CARD',
  USSD: 'USSD',
  CASH: 'POS',
};

export const monnify: Adapter = {
  key: 'monnify',
  aliases: ['monnify-webhook'],
  summary: 'Monnify webhook events',
  description: 'Collections, their refunds, and disbursements, in naira and Lagos time.',
  supportedCategories: ['TRANSFER', 'CARD_PAYMENT', 'MERCHANT_PAYMENT', 'CASH_IN'],
  acceptsXml: false,
  examplePayload: {
    eventType: 'SUCCESSFUL_TRANSACTION',
    eventData: {
      transactionReference: 'MNFY|20|20260114104127|004412',
      amountPaid: 18_750.25,
      currency: 'NGN',
      paidOn: '2026-01-14 10:41:27.000',
      paymentMethod: 'ACCOUNT_TRANSFER',
      product: { type: 'RESERVED_ACCOUNT', reference: 'customer-42' },
      paymentSourceInformation: [
        { accountName: 'Tunde Sample', accountNumber: '0044120093', bankCode: '058' },
      ],
      destinationAccountInformation: { accountNumber: '6120044120', bankCode: '035' },
      customer: { name: 'Ngozi Sample' },
    },
  },
  map(payload, context) {
    const [read, lifecycleStatus] = eventIn(EVENTS, payload.required('eventType'));
    return [{ ...read(payload.at('eventData'), context), lifecycleStatus }];
  },
};

function collection(data: Payload, context: MappingContext): Draft {
  const id = data.required('transactionReference');
  const method = data.text('paymentMethod');
  const channel = lookUp(CHANNELS, method) ?? 'WEB';
  const isDeposit = data.text('product.type') === 'RESERVED_ACCOUNT';
  const category = isDeposit ? 'TRANSFER' : purchaseBy(channel);
  return {
    id,
    amount: majorAmount(data.at('refundAmount', 'amountPaid')),
    currency: data.text('currency') ?? 'NGN',
    channel,
    transactionType: 'CREDIT',
    transactionCategory: method === 'CASH' ? 'CASH_IN' : category,
    timestamp: instant(data.at('paidOn', 'completedOn'), context.timezone ?? ZONE, DAY_FIRST),
    paymentReference: data.text('paymentReference'),
    sessionId: sourceOf(data).text('sessionId'),
    ...(isDeposit ? deposit(id, data, context) : checkout(id, data, context)),
    metadata: { card: maskedCard(data.text('cardDetails.bin'), data.text('cardDetails.last4')) },
  };
}

/** The account that a checkout shows is made for one payment, so the receiver is the merchant. */
function checkout(id: string, data: Payload, { own }: MappingContext): Sides {
  return moneyIn(own, payerOf(id, data, data.text('customer.name')), balanceAt('Monnify'));
}

/** A reserved account is the customer's own, and anyone may pay into it. */
function deposit(id: string, data: Payload, { own }: MappingContext): Sides {
  const account = data.at('destinationAccountInformation');
  const customerId = own.customerId ?? data.text('product.reference');
  const holder = {
    name: data.text('customer.name') ?? UNNAMED,
    accountNumber: account.text('accountNumber') ?? customerId ?? unknownAccount(id),
    bankCode: account.text('bankCode'),
    bankName: account.text('bankName'),
  };
  return moneyIn({ ...own, customerId }, payerOf(id, data, undefined), holder);
}

function payerOf(id: string, data: Payload, otherName: string | undefined): Draft['sender'] {
  const source = sourceOf(data);
  const name = source.text('accountName') ?? otherName ?? UNNAMED;
  const account = source.text('accountNumber');
  return {
    name,
    accountNumber: account ? distinctAccount(account, name) : unknownAccount(id),
    bankCode: source.text('bankCode'),
  };
}

function sourceOf(data: Payload): Payload {
  const sources = data.at('paymentSourceInformation');
  return sources.items()[0] ?? sources;
}

function disbursement(data: Payload, { own, timezone }: MappingContext): Draft {
  const payee = {
    name: data.text('destinationAccountName') ?? UNNAMED,
    accountNumber: data.required('destinationAccountNumber'),
    bankCode: data.text('destinationBankCode'),
    bankName: data.text('destinationBankName'),
  };
  return {
    id: data.required('transactionReference'),
    amount: majorAmount(data.at('amount')),
    currency: data.text('currency') ?? 'NGN',
    channel: 'TRANSFER',
    transactionType: 'DEBIT',
    transactionCategory: 'TRANSFER',
    timestamp: instant(data.at('createdOn', 'completedOn'), timezone ?? ZONE, DAY_FIRST),
    paymentReference: data.text('reference'),
    sessionId: data.text('sessionId'),
    ...moneyOut(own, balanceAt('Monnify'), payee),
    metadata: { narration: data.text('narration') },
  };
}

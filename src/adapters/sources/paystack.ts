import type { LifecycleStatus } from '../../rules/engine/payment-body.js';
import type { Adapter, Draft, OwnAccount } from '../mapping/adapter.js';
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
import {
  currencyCode,
  eventIn,
  instant,
  joinWords,
  lookUp,
  minorAmount,
} from '../mapping/values.js';

type Mapping = (data: Payload, own: OwnAccount) => Draft;

const EVENTS: Record<string, [Mapping, LifecycleStatus]> = {
  'charge.success': [charge, 'COMPLETED'],
  'charge.failed': [charge, 'FAILED'],
  'refund.processed': [refund, 'REFUNDED'],
  'transfer.success': [transfer, 'COMPLETED'],
  'transfer.failed': [transfer, 'FAILED'],
  'transfer.reversed': [transfer, 'REVERSED'],
};

const CHANNELS: Record<string, string> = {
  card: 'CARD',
  apple_pay: 'CARD',
  pos: 'POS',
  ussd: 'USSD',
  mobile_money: 'mobile_money',
  bank: 'TRANSFER',
  bank_transfer: 'TRANSFER',
  dedicated_nuban: 'TRANSFER',
  direct_debit: 'TRANSFER',
};

export const paystack: Adapter = {
  key: 'paystack',
  aliases: ['paystack-webhook'],
  summary: 'Paystack webhook events',
  description: 'Charges, their refunds, and transfers. Amounts are in minor units, such as kobo.',
  supportedCategories: ['CARD_PAYMENT', 'MERCHANT_PAYMENT', 'TRANSFER'],
  acceptsXml: false,
  examplePayload: {
    event: 'charge.success',
    data: {
      reference: 'order-4410',
      amount: 1_875_025,
      currency: 'NGN',
      channel: 'card',
      paid_at: '2026-01-14T09:41:27.000Z',
      ip_address: '198.51.100.24',
      customer: { customer_code: 'CUS_sample42', first_name: 'Ngozi', last_name: 'Sample' },
      authorization: { bin: '539983', last4: '7710', country_code: 'NG' },
    },
  },
  map(payload, { own }) {
    const [read, lifecycleStatus] = eventIn(EVENTS, payload.required('event'));
    return [{ ...read(payload.at('data'), own), lifecycleStatus }];
  },
};

function charge(data: Payload, own: OwnAccount): Draft {
  return chargeOf(data.required('reference'), data, own);
}

function refund(data: Payload, own: OwnAccount): Draft {
  return chargeOf(data.required('transaction_reference', 'transaction.reference'), data, own);
}

function chargeOf(reference: string, data: Payload, own: OwnAccount): Draft {
  const id = `paystack:charge:${reference}`;
  const authorization = data.at('authorization');
  const channel = lookUp(CHANNELS, data.text('channel')) ?? 'WEB';
  const card = maskedCard(authorization.text('bin'), authorization.text('last4'));
  const isDeposit = data.text('channel') === 'dedicated_nuban';
  return {
    id,
    ...money(data),
    channel,
    transactionType: 'CREDIT',
    transactionCategory: isDeposit ? 'TRANSFER' : purchaseBy(channel),
    timestamp: instant(data.at('paid_at', 'paidAt', 'created_at', 'createdAt'), 'UTC'),
    paymentReference: reference,
    ...(isDeposit ? deposit(id, data, own) : checkout(id, data, own)),
    device: { ipAddress: data.text('ip_address') },
    originCountry: authorization.text('sender_country', 'country_code'),
    metadata: {
      domain: data.text('domain'),
      // For a transfer, these fields hold the ends of an account number.
      card: channel === 'TRANSFER' ? undefined : card,
      narration: authorization.text('narration'),
    },
  };
}

function checkout(id: string, data: Payload, own: OwnAccount): Sides {
  const senderId = data.text('customer.customer_code');
  const name = data.text('authorization.sender_name') ?? customerName(data);
  const payer = {
    name: name ?? data.text('authorization.account_name') ?? UNNAMED,
    accountNumber: senderId ?? data.text('authorization.signature') ?? unknownAccount(id),
    bankName: data.text('authorization.sender_bank', 'authorization.bank'),
    phoneNumber: data.text('customer.phone'),
  };
  return { ...moneyIn(own, payer, balanceAt('Paystack')), senderId };
}

/** A dedicated account is the customer's own, and anyone may pay into it. */
function deposit(id: string, data: Payload, own: OwnAccount): Sides {
  const bank = data.at('authorization');
  const [name, account] = [bank.text('sender_name'), bank.text('sender_bank_account_number')];
  const payer = {
    name: name ?? UNNAMED,
    accountNumber: name && account ? distinctAccount(account, name) : unknownAccount(id),
    bankName: bank.text('sender_bank'),
  };
  const customerId = own.customerId ?? data.text('customer.customer_code');
  const holder = {
    name: customerName(data) ?? UNNAMED,
    accountNumber: bank.text('receiver_bank_account_number') ?? customerId ?? unknownAccount(id),
    bankName: bank.text('receiver_bank'),
  };
  return moneyIn({ ...own, customerId }, payer, holder);
}

function transfer(data: Payload, own: OwnAccount): Draft {
  const reference = data.required('reference', 'transfer_code');
  const recipient = data.at('recipient');
  const payee = {
    name: recipient.text('details.account_name', 'name') ?? UNNAMED,
    accountNumber: recipient.required('details.account_number', 'recipient_code'),
    bankCode: recipient.text('details.bank_code'),
    bankName: recipient.text('details.bank_name'),
  };
  return {
    id: `paystack:transfer:${reference}`,
    ...money(data),
    channel: 'TRANSFER',
    transactionType: 'DEBIT',
    transactionCategory: 'TRANSFER',
    timestamp: instant(data.at('transferred_at', 'createdAt', 'created_at'), 'UTC'),
    paymentReference: reference,
    sessionId: data.text('session.id'),
    ...moneyOut(own, balanceAt('Paystack', data.text('integration.business_name')), payee),
    metadata: { domain: data.text('domain'), narration: data.text('reason') },
  };
}

function money(data: Payload): { amount: number; currency: string } {
  const currency = currencyCode(data.at('currency'));
  const amount = minorAmount(data.at('amount'), currency);
  // Paystack counts hundredths even of the CFA franc, which has none, and charges whole francs.
  return { amount: currency === 'XOF' ? Math.floor(amount / 100) : amount, currency };
}

function customerName(data: Payload): string | undefined {
  return joinWords(data.text('customer.first_name'), data.text('customer.last_name'));
}

import type { LifecycleStatus } from '../../rules/engine/payment-body.js';
import type { Adapter, Draft, OwnAccount } from '../mapping/adapter.js';
import { maskedCard, purchaseBy } from '../mapping/cards.js';
import { balanceAt, moneyIn, moneyOut, unknownAccount, UNNAMED } from '../mapping/parties.js';
import type { Payload } from '../mapping/payload.js';
import {
  currencyCode,
  eventIn,
  instant,
  joinWords,
  lookUp,
  majorAmount,
  notAPayment,
  oneOf,
} from '../mapping/values.js';

const EVENTS: Record<string, (event: Payload, own: OwnAccount) => Draft> = {
  'charge.completed': charge,
  'refund.completed': refund,
  'transfer.completed': transfer,
  'transfer.disburse': transfer,
  'transfer.reversal': (event, own) => ({ ...transfer(event, own), lifecycleStatus: 'REVERSED' }),
};

const STATUSES: Record<string, LifecycleStatus> = {
  successful: 'COMPLETED',
  succeeded: 'COMPLETED',
  failed: 'FAILED',
  cancelled: 'CANCELLED',
  voided: 'CANCELLED',
  reversed: 'REVERSED',
  pending: 'PENDING',
  new: 'INITIATED',
};

const CHANNELS: Record<string, string> = {
  card: 'CARD',
  ussd: 'USSD',
  account: 'TRANSFER',
  bank_transfer: 'TRANSFER',
  mpesa: 'mobile_money',
  mobile_money: 'mobile_money',
};

export const flutterwave: Adapter = {
  key: 'flutterwave',
  aliases: ['flw', 'rave'],
  summary: 'Flutterwave webhook events, v3 and v4',
  description: 'Charges, their refunds, and transfers. Amounts are in major units, such as naira.',
  supportedCategories: ['CARD_PAYMENT', 'MERCHANT_PAYMENT', 'TRANSFER'],
  acceptsXml: false,
  examplePayload: {
    event: 'charge.completed',
    data: {
      id: 7_310_044,
      tx_ref: 'order-4411',
      amount: 18_750.25,
      currency: 'NGN',
      status: 'successful',
      payment_type: 'card',
      created_at: '2026-01-14T09:41:27.000Z',
      customer: { id: 5120, name: 'Ngozi Sample' },
      card: { first_6digits: '539983', last_4digits: '7710', country: 'NG' },
    },
  },
  map(payload, { own }) {
    const read = eventIn(EVENTS, payload.required('event', 'type'));
    return [read(payload, own)];
  },
};

function charge(event: Payload, own: OwnAccount): Draft {
  const data = event.at('data');
  const id = chargeId(data.required('id'));
  const channel = lookUp(CHANNELS, data.text('payment_type', 'payment_method.type')) ?? 'WEB';
  const card = data.at('card', 'payment_method.card');
  const payer = payerOf(id, data.at('customer'));
  const fingerprint = data.text('device_fingerprint');
  return {
    id,
    amount: majorAmount(data.at('amount')),
    currency: currencyCode(data.at('currency')),
    channel,
    transactionType: 'CREDIT',
    transactionCategory: purchaseBy(channel),
    timestamp: timeOf(event),
    lifecycleStatus: oneOf(data.at('status'), STATUSES),
    paymentReference: data.text('tx_ref', 'reference'),
    ...moneyIn(own, payer, balanceAt('Flutterwave')),
    // Every charge with no fingerprint says N/A, and they are not one device.
    device: {
      ipAddress: data.text('ip'),
      deviceId: fingerprint === 'N/A' ? undefined : fingerprint,
    },
    originCountry: card.text('country'),
    metadata: {
      card: maskedCard(card.text('first_6digits', 'first6'), card.text('last_4digits', 'last4')),
      narration: data.text('narration'),
    },
  };
}

function refund(event: Payload, own: OwnAccount): Draft {
  const data = event.at('data');
  if (data.text('status')?.toLowerCase() === 'failed') throw notAPayment('A failed refund');
  const id = chargeId(data.required('charge_id'));
  return {
    id,
    amount: majorAmount(data.at('amount_refunded', 'amount')),
    currency: data.text('currency'),
    channel: 'WEB',
    timestamp: timeOf(event),
    lifecycleStatus: 'REFUNDED',
    ...moneyIn(own, payerOf(id, data.at('customer')), balanceAt('Flutterwave')),
  };
}

function transfer(event: Payload, own: OwnAccount): Draft {
  const data = event.at('data');
  const id = `flutterwave:transfer:${data.required('id')}`;
  const payee = {
    name: data.text('fullname', 'full_name') ?? UNNAMED,
    accountNumber: data.text('account_number', 'bank.account_number') ?? unknownAccount(id),
    bankCode: data.text('bank_code', 'bank.code'),
    bankName: data.text('bank_name', 'bank.name'),
  };
  return {
    id,
    amount: majorAmount(data.at('amount.value', 'amount')),
    currency: currencyCode(data.at('currency', 'destination_currency')),
    channel: 'TRANSFER',
    transactionType: 'DEBIT',
    transactionCategory: 'TRANSFER',
    timestamp: timeOf(event),
    lifecycleStatus: oneOf(data.at('status'), STATUSES),
    paymentReference: data.text('reference'),
    ...moneyOut(own, balanceAt('Flutterwave'), payee),
    // A fee can have more decimals than its currency, so it is no canonical fee.
    metadata: { narration: data.text('narration'), fee: data.text('fee.value', 'fee') },
  };
}

function chargeId(reference: string): string {
  return `flutterwave:charge:${reference}`;
}

function payerOf(paymentId: string, customer: Payload): Draft['sender'] {
  const [id, name, phone] = [customer.text('id'), customer.at('name'), customer.at('phone_number')];
  const parts = joinWords(name.text('first'), name.text('middle'), name.text('last'));
  return {
    name: (name.keys.length > 0 ? parts : name.asText()) ?? UNNAMED,
    accountNumber: id ? `flutterwave:customer:${id}` : unknownAccount(paymentId),
    phoneNumber: phone.asText(),
  };
}

/** Some v4 events have only their envelope's time, in milliseconds. */
function timeOf(event: Payload): string | undefined {
  const created = instant(event.at('data.created_at', 'data.created_datetime'), 'UTC');
  const sent = new Date(Number(event.text('timestamp')));
  return created ?? (Number.isNaN(sent.getTime()) ? undefined : sent.toISOString());
}

import type { Party } from '../../rules/engine/payment-body.js';
import type { Adapter, Draft, MappingContext } from '../mapping/adapter.js';
import { balanceAt, moneyIn, unknownAccount, UNNAMED } from '../mapping/parties.js';
import type { Payload } from '../mapping/payload.js';
import { joinWords, instant, majorAmount, notAPayment } from '../mapping/values.js';

const ZONE = 'Africa/Nairobi';
const TIME_FORMATS = ['yyyyMMddHHmmss'];
const PHONE_NUMBER = /^\+?\d{9,15}$/;
const HASHED_NUMBER = /^[\da-f]{64}$/i;

const RECEIVED = {
  currency: 'KES',
  channel: 'mobile_money',
  transactionType: 'CREDIT',
  lifecycleStatus: 'COMPLETED',
  paymentRail: 'M-PESA',
} as const;

export const mpesa: Adapter = {
  key: 'mpesa',
  aliases: ['m-pesa', 'daraja'],
  summary: 'M-Pesa Daraja callbacks',
  description: 'C2B confirmations and STK push results, in shillings and Nairobi time.',
  supportedCategories: ['BILL_PAYMENT', 'MERCHANT_PAYMENT'],
  acceptsXml: false,
  examplePayload: {
    TransactionType: 'Pay Bill',
    TransID: 'UAE4SAMPLE',
    TransTime: '20260114124127',
    TransAmount: '2350.00',
    BusinessShortCode: '601440',
    BillRefNumber: 'METER-4414',
    MSISDN: '2547 ***** 414',
    FirstName: 'ACHIENG',
    LastName: 'SAMPLE',
  },
  map(payload, context) {
    const stk = payload.at('Body.stkCallback');
    if (stk.isPresent) return [stkResult(stk, context)];
    if (payload.at('TransID', 'TransAmount').isPresent) return [confirmation(payload, context)];
    throw notAPayment('A callback with neither TransID nor Body.stkCallback');
  },
};

function confirmation(payload: Payload, { own, timezone }: MappingContext): Draft {
  const id = payload.required('TransID');
  const names = ['FirstName', 'MiddleName', 'LastName'].map((part) => payload.text(part));
  const payer = payerOf(id, payload.text('MSISDN'), joinWords(...names));
  const isBill = /bill/i.test(payload.text('TransactionType') ?? '');
  return {
    ...RECEIVED,
    id,
    amount: majorAmount(payload.at('TransAmount')),
    transactionCategory: isBill ? 'BILL_PAYMENT' : 'MERCHANT_PAYMENT',
    timestamp: instant(payload.at('TransTime'), timezone ?? ZONE, TIME_FORMATS),
    paymentReference: payload.text('BillRefNumber'),
    ...moneyIn(own, payer, businessOf(payload.text('BusinessShortCode'))),
  };
}

function stkResult(callback: Payload, { own, timezone }: MappingContext): Draft {
  if (callback.required('ResultCode') !== '0') {
    throw notAPayment('An STK push that was not paid has no amount or payer, so it');
  }
  const list = callback.at('CallbackMetadata.Item');
  const valueOf = (name: string): Payload => {
    const item = list.items().find((one) => one.text('Name') === name);
    if (!item) throw list.invalid(`must have an item named ${name}`);
    return item.at('Value');
  };
  const id = valueOf('MpesaReceiptNumber').asRequiredText();
  return {
    ...RECEIVED,
    id,
    amount: majorAmount(valueOf('Amount')),
    transactionCategory: 'MERCHANT_PAYMENT',
    timestamp: instant(valueOf('TransactionDate'), timezone ?? ZONE, TIME_FORMATS),
    paymentReference: callback.text('CheckoutRequestID'),
    ...moneyIn(own, payerOf(id, valueOf('PhoneNumber').asText()), businessOf(undefined)),
  };
}

/** A masked number with a first name fits thousands of people, so it is nobody's account. */
function payerOf(paymentId: string, number = '', name = UNNAMED): Draft['sender'] {
  const payer = { name, partyType: 'MOBILE_NUMBER' };
  if (HASHED_NUMBER.test(number)) return { ...payer, accountNumber: `msisdn:${number}` };
  const accountNumber = PHONE_NUMBER.test(number) ? number : unknownAccount(paymentId);
  return { ...payer, accountNumber, phoneNumber: number || undefined };
}

function businessOf(shortCode: string | undefined): Party {
  const balance = balanceAt('M-Pesa');
  return shortCode ? { ...balance, accountNumber: shortCode, merchantId: shortCode } : balance;
}

import { randomUUID } from 'node:crypto';
import {
  CARD_NUMBER,
  cardMessage,
  digits,
  forward,
  nipFields,
  nipXml,
  pacs008,
  paystackCharge,
  paystackTransfer,
  stored,
} from '../support/adapters.js';
import { useProduct } from '../support/product.js';

const PAID_AT = '2026-01-14T09:41:27.000Z';
const KEYS = ['paystack', 'flutterwave', 'monnify', 'nip', 'mpesa', 'iso20022', 'iso8583'];

const product = useProduct();
let tenant;
let examples;
beforeAll(async () => {
  tenant = await product.register();
  const { data } = await tenant.read('/transactions/adapters');
  examples = Object.fromEntries(data.map((one) => [one.key, one.examplePayload]));
});

async function statusesAfter(key, events) {
  const payments = [];
  for (const event of events) payments.push(await stored(tenant, key, event));
  expect(new Set(payments.map(({ id }) => id)).size).toBe(1);
  return payments.map(({ lifecycleStatus }) => lifecycleStatus);
}

test('the seven adapters are listed', () => {
  expect(Object.keys(examples)).toEqual(KEYS);
});

test.each(KEYS)("%s decides its example once, in the source's units and zone", async (key) => {
  const { body } = await forward(tenant, key, examples[key]).expect(200);
  expect(body).toEqual({
    adapterKey: key,
    externalTransactionId: expect.any(String),
    transactionId: expect.any(String),
    decision: 'ALLOW',
    riskScore: expect.any(Number),
  });
  await forward(tenant, key, examples[key]).expect(200, body);
  const payment = await tenant.detail(encodeURIComponent(body.externalTransactionId));
  const money = key === 'mpesa' ? [2350, 'KES'] : [18_750.25, 'NGN'];
  expect([payment.id, payment.amount, payment.currency]).toEqual([body.transactionId, ...money]);
  // An ISO 8583 time has no year.
  expect(payment.timestamp.slice(4)).toBe(PAID_AT.slice(4));
});

describe('Paystack', () => {
  test('a transfer that is reversed is one payment, in any order of arrival', async () => {
    const events = ['transfer.reversed', 'transfer.success'];
    const transfers = events.map((event) => paystackTransfer(event, 'payout-1'));
    expect(await statusesAfter('paystack', transfers)).toEqual(['REVERSED', 'REVERSED']);
  });

  test('a partial refund that names no parties updates its charge, before or after it', async () => {
    for (const refundFirst of [false, true]) {
      const charge = paystackCharge();
      const data = {
        transaction_reference: charge.data.reference,
        amount: '5000',
        currency: 'NGN',
      };
      const events = [charge, { event: 'refund.processed', data }];
      const statuses = await statusesAfter('paystack', refundFirst ? events.reverse() : events);
      expect(statuses[1]).toBe('REFUNDED');
      expect((await stored(tenant, 'paystack', charge)).amount).toBe(18_750.25);
    }
  });

  test('CFA francs come in hundredths', async () => {
    const charge = paystackCharge({ currency: 'XOF', amount: 490_000 });
    expect(await stored(tenant, 'paystack', charge)).toMatchObject({ amount: 4900 });
  });

  test("the ends of a payer's bank account are no card", async () => {
    const authorization = { bin: '004XXX', last4: 'X093', narration: 'Rent' };
    const charge = paystackCharge({ channel: 'bank_transfer', authorization });
    expect((await stored(tenant, 'paystack', charge)).metadata).toEqual({ narration: 'Rent' });
  });

  test('a charge and a transfer may share a reference', async () => {
    const charge = await stored(tenant, 'paystack', paystackCharge({ reference: 'both' }));
    const transfer = await stored(tenant, 'paystack', paystackTransfer('transfer.failed', 'both'));
    expect(charge).toMatchObject({ direction: 'INBOUND', lifecycleStatus: 'COMPLETED' });
    expect(transfer).toMatchObject({ direction: 'OUTBOUND', lifecycleStatus: 'FAILED' });
    expect(transfer.receiver).toMatchObject({ name: 'Tunde Sample', accountNumber: '0044120093' });
  });

  test("a dedicated account's holder is the customer, and masked payers stay apart", async () => {
    const deposit = (sender_name) => {
      const accounts = { sender_bank_account_number: 'XXXXXX0093' };
      const authorization = {
        sender_name,
        ...accounts,
        receiver_bank_account_number: '9900112233',
      };
      const customer = { customer_code: 'CUS_holder' };
      return paystackCharge({ channel: 'dedicated_nuban', authorization, customer });
    };
    const one = await stored(tenant, 'paystack', deposit('Tunde Sample'));
    const other = await stored(tenant, 'paystack', deposit('Bisi Sample'));
    expect(one).toMatchObject({
      receiverId: 'CUS_holder',
      receiver: { accountNumber: '9900112233' },
    });
    expect(one.sender.accountNumber).not.toBe(other.sender.accountNumber);
  });

  test("a busy shop's charges raise no alert", async () => {
    const shop = await product.register();
    for (let second = 0; second < 60; second++) {
      const paid_at = new Date(Date.parse(PAID_AT) + second * 1000).toISOString();
      await stored(shop, 'paystack', paystackCharge({ paid_at, amount: 250_000 + second * 7_331 }));
    }
    expect(await shop.read('/alerts')).toEqual([]);
  });
});

describe('Flutterwave', () => {
  test('a failed v3 transfer keeps its fee of three decimals', async () => {
    const data = { id: 9, amount: 5000, fee: 10.875, currency: 'NGN', status: 'FAILED' };
    const event = { event: 'transfer.completed', 'event.type': 'Transfer', data };
    const payment = await stored(tenant, 'flutterwave', event);
    expect(payment).toMatchObject({ lifecycleStatus: 'FAILED', metadata: { fee: '10.875' } });
  });

  test('a v4 charge is refunded by an event with no currency', async () => {
    const customer = { id: 'cus_1', name: { first: 'Ngozi', last: 'Sample' } };
    const data = { id: 'chg_1', amount: 25, currency: 'USD', status: 'succeeded', customer };
    const charge = { type: 'charge.completed', timestamp: Date.parse(PAID_AT), data };
    const refund = { type: 'refund.completed', data: { charge_id: 'chg_1', amount_refunded: 5 } };
    const early = await forward(tenant, 'flutterwave', refund).expect(409);
    expect(early.body.code).toBe('payment_unknown');
    expect(await statusesAfter('flutterwave', [charge, refund])).toEqual(['COMPLETED', 'REFUNDED']);
    const payment = await stored(tenant, 'flutterwave', charge);
    expect(payment).toMatchObject({ timestamp: PAID_AT, sender: { name: 'Ngozi Sample' } });
  });
});

describe('Monnify', () => {
  test.each([
    [{ accountName: 'Tunde Sample', accountNumber: '0044120093', bankCode: '' }, 'Tunde Sample'],
    [[], 'Ngozi Sample'],
    [{}, 'Ngozi Sample'],
  ])('reads the source %j, and a day-first time', async (paymentSourceInformation, name) => {
    const eventData = {
      transactionReference: `MNFY|${digits(9)}`,
      amountPaid: '700.00',
      paidOn: '02/03/2026 12:05:09 AM',
      paymentSourceInformation,
      customer: { name: 'Ngozi Sample' },
    };
    const event = { eventType: 'SUCCESSFUL_TRANSACTION', eventData };
    const expected = { amount: 700, timestamp: '2026-03-01T23:05:09.000Z', sender: { name } };
    expect(await stored(tenant, 'monnify', event)).toMatchObject(expected);
  });

  test('a reversal updates its disbursement', async () => {
    const eventData = { transactionReference: 'MFDS1', amount: 10, destinationAccountNumber: '01' };
    const events = ['SUCCESSFUL', 'REVERSED'].map((outcome) => ({
      eventType: `${outcome}_DISBURSEMENT`,
      eventData,
    }));
    expect(await statusesAfter('monnify', events)).toEqual(['COMPLETED', 'REVERSED']);
  });
});

describe('NIP', () => {
  test('XML and JSON in any case are one payment, which its responses update', async () => {
    const fields = nipFields();
    const lower = Object.entries(fields).map(([name, text]) => [name.toLowerCase(), text]);
    const events = [
      nipXml(fields),
      { ...Object.fromEntries(lower), responsecode: '97' },
      nipXml({ ...fields, ResponseCode: '51' }, 'FTSingleCreditResponse'),
    ];
    expect(await statusesAfter('nip', events)).toEqual(['INITIATED', 'PENDING', 'FAILED']);
  });

  test('your bank code gives the direction, and no BVN is stored in the clear', async () => {
    const bvns = {
      OriginatorBankVerificationNumber: '22104412093',
      BeneficiaryBankVerificationNumber: '22107120044',
    };
    const fields = nipFields({ ...bvns, OriginatorKYCLevel: '3', BeneficiaryKYCLevel: '1' });
    expect(await stored(tenant, 'nibss?bankCode=000014', nipXml(fields))).toMatchObject({
      direction: 'INBOUND',
      channel: 'USSD',
      sender: { bankCode: '000013', accountNumber: fields.OriginatorAccountNumber },
      metadata: { kycTier: '1' },
    });
    expect(await product.dump()).not.toMatch(/22104412093|22107120044/);
  });
});

describe('M-Pesa', () => {
  test('payers with one masked number share no account', async () => {
    const pay = () => stored(tenant, 'mpesa', { ...examples.mpesa, TransID: randomUUID() });
    expect((await pay()).sender.accountNumber).not.toBe((await pay()).sender.accountNumber);
  });

  function stkAndConfirmation(details = {}) {
    const confirmation = { ...examples.mpesa, TransID: randomUUID(), ...details };
    const Item = Object.entries({
      Amount: 2350,
      MpesaReceiptNumber: confirmation.TransID,
      TransactionDate: 20_260_114_124_127,
      PhoneNumber: 254_711_000_414,
    }).map(([Name, Value]) => ({ Name, Value }));
    return [{ Body: { stkCallback: { ResultCode: 0, CallbackMetadata: { Item } } } }, confirmation];
  }

  test('an STK result and a confirmation with a hashed number are one payment, sent together', async () => {
    const events = stkAndConfirmation({ MSISDN: 'ab'.repeat(32) });
    const [one, other] = await Promise.all(
      events.map((event) => forward(tenant, 'mpesa', event).expect(200)),
    );
    expect(one.body.transactionId).toBe(other.body.transactionId);
  });

  test('an STK result and its confirmation are one payment, in either order', async () => {
    for (const stkFirst of [false, true]) {
      const [stk, confirmation] = stkAndConfirmation();
      const events = stkFirst ? [stk, confirmation] : [confirmation, stk];
      expect(await statusesAfter('mpesa', events)).toEqual(['COMPLETED', 'COMPLETED']);
      await forward(tenant, 'mpesa', { ...confirmation, TransAmount: '1' }).expect(409);
    }
  });

  test('an STK result is read by item name, for the account in the URL', async () => {
    const Item = [
      { Name: 'PhoneNumber', Value: 254_711_000_414 },
      { Name: 'Balance' },
      { Name: 'TransactionDate', Value: 20_260_114_124_127 },
      { Name: 'MpesaReceiptNumber', Value: 'UAE4STK001' },
      { Name: 'Amount', Value: 99.5 },
    ];
    const event = { Body: { stkCallback: { ResultCode: 0, CallbackMetadata: { Item } } } };
    expect(await stored(tenant, 'mpesa?accountNumber=601440&customerId=shop', event)).toMatchObject(
      {
        externalId: 'UAE4STK001',
        amount: 99.5,
        timestamp: PAID_AT,
        sender: { accountNumber: '254711000414' },
        receiver: { accountNumber: '601440' },
        receiverId: 'shop',
      },
    );
  });
});

describe('pacs.008', () => {
  test("a nil acceptance time leaves the message's own", async () => {
    const nil = '<p:AccptncDtTm xsi:nil="true"/>';
    const message = pacs008([{ amount: 5 }]).replace('</p:PmtId>', `</p:PmtId>${nil}`);
    expect((await stored(tenant, 'iso20022', message)).timestamp).toBe(PAID_AT);
  });

  test('too many decimals are refused by naming the payment', async () => {
    const message = pacs008([{ amount: 5 }, { amount: '5.005' }]);
    const { body } = await forward(tenant, 'iso20022', message).expect(400);
    expect(body.errors[0].path).toMatch(/CdtTrfTxInf\.1\.IntrBkSttlmAmt$/);
  });

  test("reads prefixes and entities, and a local time in the organization's zone", async () => {
    const message = () => pacs008([{ amount: '12.50000' }]);
    expect(await stored(tenant, 'iso20022', message())).toMatchObject({
      amount: 12.5,
      timestamp: PAID_AT,
      sender: { name: "O'Neil & Sons", bankCode: 'SMPLNGLA' },
      receiver: { name: 'Ọláyínká' },
      originCountry: 'NG',
      destinationCountry: 'GH',
    });
    const elsewhere = await stored(tenant, 'pacs.008?timezone=UTC', message());
    expect(elsewhere.timestamp).toBe('2026-01-14T10:41:27.000Z');
  });
});

describe('ISO 8583', () => {
  test('a response may leave out the card and merchant, but not name others', async () => {
    for (const responseFirst of [false, true]) {
      const sent = cardMessage();
      const response = { ...sent, 0: '0210', 2: undefined, 39: '51', 42: undefined, 43: undefined };
      const events = responseFirst ? [response, sent] : [sent, response];
      expect((await statusesAfter('iso8583', events))[1]).toBe('FAILED');
    }
    const sent = cardMessage();
    await stored(tenant, 'iso8583', sent);
    await forward(tenant, 'iso8583', { ...sent, 2: '5399830000001111' }).expect(409);
  });

  test('a reversal whose original data is zeros goes by its own trace', async () => {
    const sent = cardMessage({ 39: '00' });
    const reversal = { ...sent, 0: '0420', 90: '0'.repeat(42) };
    expect(await statusesAfter('iso8583', [sent, reversal])).toEqual(['COMPLETED', 'REVERSED']);
  });

  test('padding or a track in field 2 is no part of the card', async () => {
    const accountOf = async (number) =>
      (await stored(tenant, 'iso8583', cardMessage({ 2: number }))).sender.accountNumber;
    expect(await accountOf(`${CARD_NUMBER}=29122214321`)).toBe(await accountOf(CARD_NUMBER));
    expect(await accountOf(`${CARD_NUMBER}^29122214321`)).toBe(await accountOf(CARD_NUMBER));
    expect(await accountOf(`${CARD_NUMBER}29122214321`)).toMatch(/^unknown:/);
    expect(await accountOf(`${CARD_NUMBER}123F`)).toBe(await accountOf(`${CARD_NUMBER}123`));
  });

  test('a response and a reversal update their request', async () => {
    const sent = cardMessage();
    const original = `0200${sent[11]}${sent[7]}${'0'.repeat(22)}`;
    const reversal = { ...sent, 0: '0420', 7: '0115000002', 11: '999999', 39: '68', 90: original };
    const events = [sent, { ...sent, 0: '0210', 39: '00' }, { ...reversal, 2: undefined }];
    expect(await statusesAfter('iso8583', events)).toEqual(['INITIATED', 'COMPLETED', 'REVERSED']);
  });

  test("reads minor units by the currency, and the processing code's direction", async () => {
    const deposit = cardMessage({ 3: 210_000, 4: 5000, 18: '6011', 39: '55', 49: 952 });
    expect(await stored(tenant, 'iso8583', deposit)).toMatchObject({
      amount: 5000,
      currency: 'XOF',
      channel: 'ATM',
      direction: 'INBOUND',
      transactionCategory: 'CASH_IN',
      lifecycleStatus: 'FAILED',
    });
  });

  test('card secrets are in no answer, table, queue or log, and cards stay apart', async () => {
    const secrets = {
      35: `${CARD_NUMBER}=29122210000004321`,
      45: `B${CARD_NUMBER}^SAMPLE/TRACK^2912`,
      52: 'A1B2C3D4E5F60718',
      55: '9F2608AABBCCDDEEFF0011',
    };
    const send = (details) => stored(tenant, 'iso8583', cardMessage({ ...secrets, ...details }));
    const [card, byTrack] = [await send({}), await send({ 2: undefined })];
    const twin = await send({ 2: CARD_NUMBER.replace('1234', '4321') });
    expect(card.sender.accountNumber).toMatch(/^539983\*{6}7710\//);
    expect(byTrack.sender.accountNumber).toBe(card.sender.accountNumber);
    expect(twin.sender.accountNumber).not.toBe(card.sender.accountNumber);

    const bad = cardMessage({ ...secrets, 4: CARD_NUMBER });
    const refusal = await forward(tenant, 'iso8583', bad).expect(400);
    const kept = [await product.dump(), await product.queues(), product.servers[0].output()];
    const everything = [...kept, JSON.stringify(card), refusal.text].join();
    for (const secret of [
      CARD_NUMBER,
      '29122210000004321',
      'SAMPLE/TRACK',
      secrets[52],
      secrets[55],
    ])
      expect(everything).not.toContain(secret);
  });
});

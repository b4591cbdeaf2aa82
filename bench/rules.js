// Fifty rules such as a fintech keeps: most read the payment, and twelve read its history.
const is = (field, operator, value) => ({ field, operator, value });
const when = (...conditions) => ({ conditions });
const any = (...conditions) => ({ any: conditions });
const atLeast = (amount) => is('amount', 'gte', amount);
const burst = (field, windowSeconds, maxCount) => ({
  conditions: [],
  velocityCheck: { field, windowSeconds, maxCount },
});

export const FEW_RULES = [
  when(atLeast(2_000_000)),
  when(is('receiver.name', 'contains', 'casino')),
  when(is('destinationCountry', 'in', ['KP', 'IR'])),
  when(is('history.senderOut.sum.1d', 'gt', 20_000_000)),
  burst('device.deviceId', 60, 5),
];

const CHANNEL_LIMITS = { USSD: 1e5, ATM: 15e4, POS: 15e5, WEB: 1e6, MOBILE: 3e6, AGENT: 5e5 };
const WORDS = ['betting', 'forex', 'crypto', 'lottery', 'bureau de change'];
const BANK_GROUPS = [
  ['50211', '50515'],
  ['999991', '999992'],
  ['090267', '100004', '100033'],
];

const ON_THE_PAYMENT = [
  ...Object.entries(CHANNEL_LIMITS).map(([channel, limit]) =>
    when(is('channel', 'eq', channel), atLeast(limit)),
  ),
  ...WORDS.map((word) => when(atLeast(50_000), is('receiver.name', 'contains', word))),
  ...BANK_GROUPS.map((codes) => when(is('receiver.bankCode', 'in', codes), atLeast(500_000))),
  ...['USD', 'GBP', 'EUR'].map((code) => when(is('currency', 'eq', code), atLeast(10_000))),
  ...['Kano', 'Onitsha', 'Lagos'].map((city) =>
    when(is('device.location', 'eq', city), atLeast(4_000_000)),
  ),
  when(atLeast(4_900_000), is('amount', 'lt', 5_000_000)),
  when(atLeast(9_800_000), is('amount', 'lt', 10_000_000)),
  when(is('amount', 'lte', 100), is('channel', 'in', ['POS', 'WEB'])),
  when(is('direction', 'eq', 'INBOUND'), atLeast(1_000_000)),
  when(is('transactionCategory', 'eq', 'MERCHANT_PAYMENT'), atLeast(3_000_000)),
  when(is('receiver.partyType', 'eq', 'MERCHANT'), is('channel', 'eq', 'USSD')),
  when(is('device.operatingSystem', 'not_in', ['Android', 'iOS']), atLeast(20_000)),
  when(is('device.networkProvider', 'not_in', ['MTN', 'Airtel', 'Glo', '9mobile'])),
  when(is('behavior.newDeviceDetected', 'eq', true), atLeast(200_000)),
  when(is('metadata.mcc', 'in', ['7995', '6051', '4829'])),
  when(is('sender.bankCode', 'eq', '058'), is('receiver.bankCode', 'neq', '058'), atLeast(5e6)),
  when(any(is('originCountry', 'in', ['MM', 'SY']), is('destinationCountry', 'in', ['MM', 'SY']))),
  when(atLeast(2_500_000), any(is('channel', 'eq', 'POS'), is('channel', 'eq', 'ATM'))),
  when({ not: is('currency', 'in', ['NGN', 'USD', 'GBP', 'EUR']) }),
  when(atLeast(6_000_000), { not: is('transactionCategory', 'eq', 'TRANSFER') }),
];

const ON_ITS_HISTORY = [
  when(is('history.senderOut.count.1h', 'gt', 25)),
  when(is('history.senderOut.count.1d', 'gt', 400)),
  when(is('history.senderOut.sum.1h', 'gt', 10_000_000)),
  when(is('history.senderOut.sum.7d', 'gt', 100_000_000)),
  when(is('history.senderOut.receivers.1h', 'gt', 15)),
  when(is('channel', 'eq', 'MOBILE'), is('history.receiverIn.senders.1d', 'gt', 20)),
  when(is('channel', 'eq', 'MOBILE'), is('history.receiverIn.sum.1d', 'gt', 30_000_000)),
  when(is('history.device.senders.1d', 'gt', 3)),
  when(is('history.ip.senders.1h', 'gt', 10)),
  burst('sender.account', 600, 10),
];

export const FIFTY_RULES = [...FEW_RULES, ...ON_THE_PAYMENT, ...ON_ITS_HISTORY];

import { randomUUID } from 'node:crypto';
import { habit, pay, testPatterns } from '../../support/patterns.js';
import { DAY, HOUR, MINUTE, party, times } from '../../support/payments.js';
import { useProduct } from '../../support/product.js';

const on = (deviceId, more = {}) => ({ device: { deviceId, ...more } });
const from = (location) => ({ device: { location } });
const card = { channel: 'CARD' };
const ussd = { channel: 'USSD' };
const airtime = { transactionCategory: 'AIRTIME' };
const cashIn = { channel: 'POS', transactionCategory: 'CASH_IN' };
const later = (body, lifecycleStatus) => [body, { ...body, lifecycleStatus }];
const customers = (shop, count, details = card) =>
  times(count, (index) => pay(party(), shop, 300, index - count, details));

testPatterns(useProduct(), {
  new_device: {
    fires: (a, b) => [pay(a, b, 1000, 0, on(randomUUID())), pay(a, b, 1000, 1, on(randomUUID()))],
    says: 'This device has made no allowed payment',
    "an account's first device": (a, b) => [pay(a, b, 1000, 0, on(randomUUID()))],
  },
  new_access_drain: {
    fires: (a, b) => [...habit(a, on(a.accountNumber)), pay(a, b, 250_000, 0, on(randomUUID()))],
    says: 'From a new device, this payment goes to a new payee, and brings the account to NGN 250,000.00',
    involves: 1,
    'rent from a new phone': (a, b) =>
      [-30, 0].map((day) => pay(a, b, 250_000, day * DAY, on(randomUUID()))),
  },
  impossible_travel: {
    fires: (a, b) => [
      pay(a, b, 1000, 0, from('Lagos, NG')),
      pay(a, b, 1000, 600, from('12.0, 8.52')),
    ],
    says: /Made 83\d km from the account's payment of 10 minutes earlier/,
    involves: 1,
    'a flight': (a, b) => [
      pay(a, b, 1000, 0, from('Lagos')),
      pay(a, b, 1000, 2 * HOUR, from('Kano')),
    ],
    'a phone with no fix': (a, b) => [
      pay(a, b, 1000, 0, from('Lagos')),
      pay(a, b, 1000, 1, from('0,0')),
    ],
  },
  shared_device: {
    fires: (b) => times(4, (hour) => pay(party(), b, 1000, hour * HOUR, on(b.accountNumber))),
    says: 'paid from 4 accounts within 24 hours',
    involves: 4,
    "a busy shop's till": (shop) =>
      customers(shop, 8, { channel: 'POS', ...on(shop.accountNumber) }),
  },
  card_testing: {
    fires: (shop) => customers(shop, 5, { ...card, device: { ipAddress: '203.0.113.9' } }),
    says: '5 cards were charged from one device or address within 10 minutes',
    involves: 5,
    'a busy shop with small prices': (shop) => customers(shop, 8),
  },
  ussd_drain: {
    fires: (a, b) => times(3, (minute) => pay(a, b, 20_000, minute * MINUTE, ussd)),
    says: '3 USSD payments within 30 minutes come to NGN 60,000.00',
    involves: 3,
    'rent in parts': (a, b) => [
      pay(a, b, 20_000, -30 * DAY, ussd),
      ...times(3, (minute) => pay(a, b, 20_000, minute * MINUTE, ussd)),
    ],
  },
  airtime_burst: {
    fires: (a) => times(5, (minute) => pay(a, party(), 5000, minute * MINUTE, airtime)),
    says: '5 airtime purchases within 30 minutes come to NGN 25,000.00',
    involves: 5,
    'a vendor': (a) => [
      ...times(20, (hour) => pay(a, party(), 500, (hour - 40) * HOUR, airtime)),
      ...times(6, (minute) => pay(a, party(), 500, minute * MINUTE, airtime)),
    ],
  },
  deposit_splitting: {
    fires: (agent, b) => times(3, (minute) => pay(agent, b, 9000, minute * MINUTE, cashIn)),
    says: '3 cash deposits into one account within 60 minutes',
    involves: 3,
    'a busy agent': (agent) =>
      times(8, (minute) => pay(agent, party(), 9000, minute * MINUTE, cashIn)),
  },
  repeated_reversals: {
    fires: (a, b) => [
      ...['REVERSED', 'DISPUTED', 'CHARGEBACK'].flatMap((status, day) =>
        later(pay(a, party(), 1000, day * DAY), status),
      ),
      pay(a, b, 1000, 4 * DAY),
    ],
    says: "3 of the account's 4 payments in 30 days",
    involves: 3,
    'a busy shop with a few': (shop) => {
      const sales = customers(shop, 40, { ...card, direction: 'INBOUND' });
      const reversals = sales.slice(0, 3).map((sale) => later(sale, 'REVERSED')[1]);
      return [...sales, ...reversals, pay(party(), shop, 300, 1, { direction: 'INBOUND' })];
    },
  },
  tied_to_fraud: {
    fires: (a, b, c, d) => [
      ...later(pay(a, { ...b, terminalId: 't-9' }, 1000), 'CHARGEBACK'),
      pay(c, { ...d, terminalId: 't-9' }, 1000, DAY),
    ],
    says: "1 of this terminal's 2 payments in 30 days",
    involves: 1,
    'a busy shop with one chargeback': (shop, a) => {
      const sales = customers(shop, 40);
      return [...sales, later(sales[0], 'CHARGEBACK')[1], pay(a, shop, 300, 1, card)];
    },
  },
});

import { pay, testPatterns } from '../../support/patterns.js';
import { DAY, HOUR, party, times } from '../../support/payments.js';
import { useProduct } from '../../support/product.js';

const collect = (account, count, step, from = 0) =>
  times(count, (index) => pay(party(), account, 20_000 + index, from + index * step));
const disperse = (account, count, step, from = 0, details = {}) =>
  times(count, (index) => pay(account, party(), 10_000 + index, from + index * step, details));

/** Paid by transfer, by two new customers a day for a month, and by six on the last day. */
const busyShop = (shop) => [...collect(shop, 56, DAY / 2, -29 * DAY), ...collect(shop, 6, HOUR)];
const declaredShop = (shop) => collect({ ...shop, partyType: 'MERCHANT' }, 14, 60);
const declaredPayroll = (employer) => disperse(employer, 14, 1, 0, { paymentPurposeCode: 'SALA' });

/** The staff joined one by one, over months. */
function payroll(employer) {
  const staff = times(8, () => party());
  return [
    ...staff.map((worker, index) => pay(employer, worker, 150_000, (index * 7 - 80) * DAY)),
    ...staff.map((worker, index) => pay(employer, worker, 150_000, index)),
  ];
}

testPatterns(useProduct(), {
  fan_in: {
    fires: (mule) => collect(mule, 6, -HOUR),
    says: 'paid by 6 accounts for the first time within 1 day, against a usual 0.0',
    involves: 6,
    'a busy shop': busyShop,
    'a new shop that is declared as one': declaredShop,
  },
  fan_out: {
    fires: (source) => disperse(source, 5, HOUR),
    says: 'paid 5 accounts for the first time within 8 hours',
    involves: 5,
    payroll,
    'a first payroll that is declared as one': declaredPayroll,
  },
  slow_fan_in: {
    fires: (mule) => collect(mule, 12, DAY),
    says: '12 accounts for the first time within 14 days',
    involves: 12,
    'a shop that is declared as one': declaredShop,
    'a landlord with a new tenant a week': (landlord) => collect(landlord, 12, 7 * DAY, -80 * DAY),
  },
  slow_fan_out: {
    fires: (source) => disperse(source, 12, DAY),
    says: '12 accounts for the first time within 14 days',
    involves: 12,
    payroll,
  },
  pass_through: {
    fires: (a, b, c, d) => [
      pay(a, b, 500_000),
      pay(b, c, 480_000, HOUR),
      pay(c, d, 460_000, 2 * HOUR),
    ],
    says: /460,000.00 goes to a new payee within 24 hours of NGN 480,000.00 .* 1 more/,
    involves: 2,
    'a salary that goes on the rent': (employer, worker, landlord) => [
      pay(worker, landlord, 480_000, -30 * DAY),
      pay(employer, worker, 500_000),
      pay(worker, landlord, 480_000, HOUR),
    ],
    'a credit that failed': (a, b, c) => [
      pay(a, b, 500_000, 0, { lifecycleStatus: 'FAILED' }),
      pay(b, c, 480_000, HOUR),
    ],
    'a refund': (a, b) => [pay(a, b, 500_000), pay(b, a, 500_000, HOUR)],
  },
  gather_scatter: {
    fires: (hub) => [...collect(hub, 6, 2 * DAY), ...disperse(hub, 2, DAY, 12 * DAY)],
    says: 'took NGN 120,015.00 from 6 new payers, and sent NGN 20,001.00 to 2 new payees',
    involves: 8,
    'a busy shop that pays a new supplier': (shop) => [
      ...busyShop(shop),
      pay(shop, party(), 400_000, DAY),
    ],
  },
  scatter_gather: {
    fires: (source, sink) =>
      times(3, () => party()).flatMap((mule, index) => [
        pay(source, mule, 200_000, index),
        pay(mule, sink, 190_000, DAY + index),
      ]),
    says: '3 accounts each passed on to this receiver',
    involves: 6,
    'colleagues who pay one landlord from their salaries': (employer, landlord) =>
      times(4, () => party()).flatMap((worker, index) => [
        pay(employer, worker, 200_000, index),
        pay(worker, landlord, 70_000, DAY + index),
      ]),
  },
  layering: {
    fires: (...group) => {
      const next = times(3, () => party());
      return group.slice(1).flatMap((from) => next.map((to) => pay(from, to, 30_000)));
    },
    says: 'the sender dealt with 3 accounts for the first time, and the receiver with 3',
    involves: 5,
    'a day of errands that ends at a busy shop': (shopper, shop) => [
      ...collect(shop, 56, DAY / 2, -28 * DAY),
      ...disperse(shopper, 3, 60),
      pay(shopper, shop, 5000, HOUR),
    ],
  },
  cycle: {
    fires: (...ring) =>
      ring.map((from, index) => pay(from, ring[(index + 1) % 4], 9e5 - index * 2e4, index * DAY)),
    says: 'returns to the receiver through 3 other accounts',
    involves: 3,
    'a loan that is paid back': (a, b) => [pay(a, b, 900_000), pay(b, a, 900_000, DAY)],
    'three accounts paying in the wrong order for money to go round': (a, b, c) => [
      pay(b, c, 70_000),
      pay(a, b, 5_000, HOUR),
      pay(c, a, 20_000, 2 * HOUR),
    ],
  },
});

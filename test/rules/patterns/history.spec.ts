import { habit, NIGHT, pay, testPatterns } from '../../support/patterns.js';
import { DAY, HOUR, MINUTE, party, times } from '../../support/payments.js';
import { useProduct } from '../../support/product.js';

const card = { channel: 'CARD' };
const aged = (accountAgeDays) => ({ behavior: { accountAgeDays } });
const spend = (sender, amounts, from, details = {}) =>
  amounts.map((amount, index) => pay(sender, party(), amount, from + index * 5 * MINUTE, details));
const rent = (a, b) => times(7, (month) => pay(a, b, 400_000, (month - 6) * 14 * DAY));
const nightShift = (a) => [...habit(a, card, NIGHT), ...spend(a, [4000, 900], NIGHT, card)];

testPatterns(useProduct(), {
  velocity: {
    fires: (a, b) => times(11, (second) => pay(a, b, 1000, second)),
    says: '11 payments from this account within 5 minutes',
    involves: 11,
    'a busy shop': (shop) => times(11, (second) => pay(party(), shop, 1000, second)),
  },
  unusual_amount: {
    fires: (a, b) => [...habit(a), pay(a, b, 90_000)],
    says: "88.5 times this account's typical",
    rent,
  },
  above_usual_range: {
    fires: (a, shop) => [
      ...times(6, (day) => pay(party(), shop, 1000, -day * DAY, card)),
      pay(a, shop, 3000, 1, card),
    ],
    says: '3.0 times the NGN 1,000.00 that nine in ten of payments to this receiver stay within',
    rent,
    'a first payment with nothing to compare': (a, b) => [pay(a, b, 900_000)],
  },
  spending_spree: {
    fires: (a) => [...habit(a), ...spend(a, [3000, 4000, 3500], 0, card)],
    says: "3 of the account's 3 payments within 48 hours, to 3 payees",
    involves: 3,
    'rent in two parts': (a, b) => [...habit(a), pay(a, b, 4000), pay(a, b, 4000, HOUR)],
  },
  large_at_night: {
    fires: (a) => [...habit(a), ...spend(a, [4000], NIGHT)],
    says: 'NGN 4,000.00 at 02:00 is 3.6 times',
    'the same by day': (a) => [...habit(a), ...spend(a, [4000], 0)],
    'someone who works nights': nightShift,
  },
  night_run: {
    fires: (a) => [...habit(a), ...spend(a, [4000, 900], NIGHT, card)],
    says: 'near 1 unusually large payment at night',
    involves: 1,
    'a night out': (a) => [...habit(a), ...spend(a, [900, 700, 1000], NIGHT, card)],
    'someone who works nights': nightShift,
  },
  unusual_pace: {
    fires: (a) => [
      ...habit(a),
      ...spend(
        a,
        times(5, () => 1000),
        0,
      ),
    ],
    says: '5 payments within an hour, against a usual 1.1 a day',
    involves: 5,
    'an account with no past': (a) =>
      spend(
        a,
        times(8, () => 1000),
        0,
      ),
  },
  unusual_hour: {
    fires: (a) => [...habit(a), ...spend(a, [1000], NIGHT)],
    says: 'Made at 02:00. None of',
    'someone who works nights': nightShift,
  },
  first_payment_to_payee: {
    fires: (a, b) => [...habit(a), pay(a, b, 300_000)],
    says: 'NGN 300,000.00 goes to a receiver that this account has not paid',
    rent,
  },
  new_account_heavy_flow: {
    fires: (a) =>
      times(2, (day) => pay(party(), a, 600_000, day * DAY, { ...aged(3), direction: 'INBOUND' })),
    says: 'An account 3 days old has received NGN 1,200,000.00 in 2 payments',
    involves: 2,
    'an old account that is only new to us': (a, b) => [pay(a, b, 2_000_000, 0, aged(900))],
  },
  dormant_account: {
    fires: (a, b) => [pay(a, b, 1000, -400 * DAY), pay(a, b, 100, -HOUR), pay(a, b, 300_000)],
    says: 'wakes from 400 days of silence',
    'yearly rent from an account that is paid each month': (a, b, employer) => [
      pay(a, b, 300_000, -365 * DAY),
      pay(employer, a, 90_000, -20 * DAY),
      pay(a, b, 300_000),
    ],
  },
});

import { makeBusiness, makeCustomer } from '../dist/cli/demo/population.js';
import { Random } from '../dist/cli/demo/random.js';
import { DAY_MS, HOUR_MS } from '../dist/platform/time/durations.js';

export const ACCOUNTS = 50_000;
const SHOPS = 2_000;
const SHOP_SHARE = 0.4;
/** Half of the shop payments, so a fifth of all, go to one merchant. */
const BUSY_MERCHANT_SHARE = 0.5;
/** The simulated time between payments: about 350,000 a day. */
const STEP_MS = 250;
/** Night brings more alerts. From 09:00 UTC, payments 100,000 and 1,000,000 both fall by day. */
const START_MS = (Math.floor(Date.now() / DAY_MS) - 30) * DAY_MS + 9 * HOUR_MS;
const SYLLABLES =
  'ba bi bo da du fe fu gbe ji ka ke ko la lo ma mi na ni nwa ra ro se tu wa yi'.split(' ');

export const BUSY_MERCHANT = makeBusiness(new Random(0));

/** The demo's few hundred names would all be answered from the screener's memory of past ones. */
function withMiddleName(random, party) {
  const syllables = Array.from({ length: random.between(2, 4) }, () => random.pick(SYLLABLES));
  const middle = random.pick([...'AEIOU']) + syllables.join('');
  return { ...party, name: party.name.replace(' ', ` ${middle} `) };
}

function makeVariedCustomer(random, number) {
  const customer = makeCustomer(random, number);
  const payees = customer.payees.map((payee) => withMiddleName(random, payee));
  return { ...customer, account: withMiddleName(random, customer.account), payees };
}

/** Gives new payments without end. A few accounts are far busier than the rest. */
export function paymentSource(accounts = ACCOUNTS) {
  const random = new Random(1);
  const customers = Array.from({ length: accounts }, (_, at) => makeVariedCustomer(random, at));
  const shops = Array.from({ length: SHOPS }, () => makeBusiness(random));
  const skewed = (items) => items[Math.floor(random.next() ** 2 * items.length)];
  const pickShop = () => (random.chance(BUSY_MERCHANT_SHARE) ? BUSY_MERCHANT : skewed(shops));
  let count = 0;
  return () => {
    const customer = skewed(customers);
    const inShop = random.chance(SHOP_SHARE);
    return {
      id: `bench-${++count}`,
      amount: random.amountAround(customer.typicalAmount * (random.chance(0.01) ? 100 : 1)),
      currency: 'NGN',
      channel: inShop ? 'POS' : 'MOBILE',
      transactionType: 'DEBIT',
      transactionCategory: inShop ? 'MERCHANT_PAYMENT' : 'TRANSFER',
      direction: 'OUTBOUND',
      timestamp: new Date(START_MS + count * STEP_MS).toISOString(),
      paymentReference: `REF${count}`,
      senderId: customer.id,
      sender: customer.account,
      receiver: inShop ? pickShop() : random.pick(customer.payees),
      device: customer.device,
      metadata: { order: count },
    };
  };
}

/** Each value of a body, under its dotted path. */
export function leavesOf(object, prefix = '') {
  return Object.entries(object).flatMap(([key, value]) =>
    typeof value === 'object' ? leavesOf(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

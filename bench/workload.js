import { makeBusiness, makeCustomer } from '../dist/cli/demo/population.js';
import { Random } from '../dist/cli/demo/random.js';

export const ACCOUNTS = 50_000;
const SHOPS = 2_000;
/** The simulated time between payments: about 350,000 a day. */
const STEP_MS = 250;
const START_MS = Date.now() - 30 * 24 * 3600 * 1000;

export const RULES = [
  { conditions: [{ field: 'amount', operator: 'gte', value: 2_000_000 }] },
  { conditions: [{ field: 'receiver.name', operator: 'contains', value: 'casino' }] },
  { conditions: [{ field: 'destinationCountry', operator: 'in', value: ['KP', 'IR'] }] },
  { conditions: [{ field: 'history.senderOut.sum.1d', operator: 'gt', value: 20_000_000 }] },
  { conditions: [], velocityCheck: { field: 'device.deviceId', windowSeconds: 60, maxCount: 5 } },
];

/** Gives new payments without end. A few accounts are far busier than the rest. */
export function paymentSource() {
  const random = new Random(1);
  const customers = Array.from({ length: ACCOUNTS }, (_, number) => makeCustomer(random, number));
  const shops = Array.from({ length: SHOPS }, () => makeBusiness(random));
  const skewed = (items) => items[Math.floor(random.next() ** 2 * items.length)];
  let count = 0;
  return () => {
    const customer = skewed(customers);
    const inShop = random.chance(0.4);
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
      receiver: inShop ? skewed(shops) : random.pick(customer.payees),
      device: customer.device,
      metadata: { order: count },
    };
  };
}

import { DEMO_DAYS, type DemoWorld } from './demo-world.js';
import { type Customer, makeBusiness } from './population.js';

/** Transfers, shopping, airtime and salaries: the traffic that should raise no alert. */
export function addOrdinaryLife(world: DemoWorld): void {
  const { random } = world;
  const employer = makeBusiness(random, 'Logistics Ltd');
  for (const customer of world.customers) {
    for (let daysAgo = DEMO_DAYS - 1; daysAgo >= 0; daysAgo--) {
      const count = random.between(0, customer.paymentsPerDay * 2);
      for (let made = 0; made < count; made++) {
        spend(world, customer, world.at(daysAgo, random.between(7, 21)));
      }
    }
    if (random.chance(0.5)) {
      world.receive(customer, world.at(20, 10), employer, { amount: customer.typicalAmount * 25 });
    }
  }
}

function spend(world: DemoWorld, customer: Customer, timeMs: number): void {
  const { random } = world;
  const amount = random.amountAround(customer.typicalAmount);
  const kind = random.next();
  if (kind < 0.55) {
    const channel = random.chance(0.2) ? 'USSD' : 'MOBILE';
    world.pay(customer, timeMs, { amount, channel, receiver: random.pick(customer.payees) });
  } else if (kind < 0.88) {
    const inShop = { channel: 'POS', transactionCategory: 'MERCHANT_PAYMENT', device: undefined };
    world.pay(customer, timeMs, { ...inShop, amount, receiver: random.pick(world.shops) });
  } else {
    const name = `${customer.device.networkProvider} airtime`;
    const receiver = {
      name,
      accountNumber: name.toUpperCase().replace(' ', '-'),
      partyType: 'BILLER',
    };
    const topUp = random.pick([500, 1_000, 2_000]);
    world.pay(customer, timeMs, { amount: topUp, transactionCategory: 'AIRTIME', receiver });
  }
}

import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../platform/time/durations.js';
import { MULE_ACCOUNT } from './demo-rules.js';
import type { DemoWorld } from './demo-world.js';
import { type Customer, makeBusiness, makeDevice, makePerson } from './population.js';

type Story = (world: DemoWorld, customer: Customer, daysAgo: number) => void;

/** A stranger's phone empties the account at night. */
const takeover: Story = (world, customer, daysAgo) => {
  const startMs = world.at(daysAgo, 2);
  const details = { device: makeDevice(world.random), receiver: makePerson(world.random) };
  for (const [attempt, times] of [60, 45, 30].entries()) {
    const amount = customer.typicalAmount * times;
    world.pay(customer, startMs + attempt * 3 * MINUTE_MS, { ...details, amount });
  }
};

/** Cash goes in as pieces, each just under the reporting threshold. */
const structuring: Story = (world, customer, daysAgo) => {
  const startMs = world.at(daysAgo, 9);
  for (let piece = 0; piece < 4; piece++) {
    const amount = world.random.between(450, 499) * 10_000;
    const agent = makeBusiness(world.random, 'POS Agency');
    const details = { amount, channel: 'POS', transactionCategory: 'CASH_IN' };
    world.receive(customer, startMs + piece * 2 * HOUR_MS, agent, details);
  }
};

/** A stolen card is tried with small amounts, seconds apart. */
const cardTesting: Story = (world, customer, daysAgo) => {
  const startMs = world.at(daysAgo, 23);
  const online = { channel: 'CARD', transactionCategory: 'CARD_PAYMENT', device: undefined };
  const receiver = makeBusiness(world.random, 'Digital');
  for (let attempt = 0; attempt < 14; attempt++) {
    const amount = world.random.between(1, 4) * 50;
    world.pay(customer, startMs + attempt * 12 * SECOND_MS, { ...online, receiver, amount });
  }
};

const largeTransferAbroad: Story = (world, customer, daysAgo) => {
  world.pay(customer, world.at(daysAgo, 14), {
    amount: 18_500,
    currency: 'USD',
    channel: 'TRANSFER',
    originCountry: 'NG',
    destinationCountry: 'AE',
    receiver: {
      name: 'Example General Trading FZE',
      accountNumber: `AE${world.random.digits(21)}`,
    },
  });
};

const cryptoCashOut: Story = (world, customer, daysAgo) => {
  world.pay(customer, world.at(daysAgo, 19), {
    amount: 2_790_000,
    transactionCategory: 'WALLET_TRANSFER',
    receiver: {
      name: 'External wallet',
      accountNumber: world.random.digits(12),
      partyType: 'WALLET',
    },
    crypto: {
      blockchain: 'ETHEREUM',
      network: 'MAINNET',
      assetSymbol: 'USDT',
      assetAmount: '1800',
      direction: 'WITHDRAWAL',
      beneficiaryWalletAddress: `0x${world.random.digits(40)}`,
      beneficiaryWalletCustody: 'UNHOSTED',
    },
  });
};

/** The demo has no rate for cedis, which opens the alert about a missing rate. */
const paymentInCedis: Story = (world, customer, daysAgo) => {
  const receiver = makeBusiness(world.random, 'Imports');
  world.pay(customer, world.at(daysAgo, 11), { amount: 950, currency: 'GHS', receiver });
};

const paymentsToListedParties: Story = (world, customer, daysAgo) => {
  const mule = { ...makePerson(world.random), accountNumber: MULE_ACCOUNT };
  const scheme = { ...makeBusiness(world.random), name: 'EXAMPLE QUICK WEALTH VENTURES LIMITED' };
  world.pay(customer, world.at(daysAgo, 10), { amount: 45_000, receiver: mule });
  world.pay(customer, world.at(daysAgo, 16), { amount: 60_000, receiver: scheme });
};

const STORIES: [story: Story, daysAgo: number[]][] = [
  [takeover, [14, 8, 3, 1]],
  [structuring, [17, 6, 2]],
  [cardTesting, [11, 4]],
  [largeTransferAbroad, [9, 1]],
  [cryptoCashOut, [12, 5]],
  [paymentInCedis, [2]],
  [paymentsToListedParties, [3]],
];

export function addSuspiciousStories(world: DemoWorld): void {
  const cast = [...world.customers];
  for (const [story, days] of STORIES) {
    for (const daysAgo of days) story(world, cast.pop() as Customer, daysAgo);
  }
}

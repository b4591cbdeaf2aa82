import { pay, testPatterns } from '../../support/patterns.js';
import { DAY, HOUR, party, times } from '../../support/payments.js';
import { useProduct } from '../../support/product.js';

const abroad = { originCountry: 'NG', destinationCountry: 'GB' };
const cashOut = { channel: 'POS', transactionCategory: 'CASH_OUT' };
const tier = (kycTier) => ({ metadata: { kycTier } });
const payroll = (amount) => (employer) =>
  times(8, (index) => pay(employer, party(), amount, index));
const rent = (amount) => (a, b) => times(4, (month) => pay(a, b, amount, -month * 30 * DAY));

function exchange(arrives, fee = '0') {
  const fx = { baseCurrency: 'USD', quoteCurrency: 'NGN', rate: '1500', source: 'OTHER' };
  const monetaryContext = {
    source: { amount: '150000', currency: 'NGN' },
    destination: { amount: arrives, currency: 'USD' },
    fees: [{ amount: fee, currency: 'NGN' }],
    fx,
  };
  return (a, b) => [pay(a, b, 150_000, 0, { monetaryContext })];
}

function withdrawal(amount, details) {
  const basics = { blockchain: 'TRON', assetSymbol: 'USDT', assetAmount: '1000' };
  const crypto = { ...basics, direction: 'WITHDRAWAL', beneficiaryWalletAddress: 'T1', ...details };
  return (a, b) => [pay(a, b, amount, 0, { crypto })];
}

testPatterns(useProduct(), {
  reportable_amount: {
    fires: (a, b) => [pay(a, b, 5_000_000)],
    says: "NGN 5,000,000.00 reaches the NGN 5,000,000.00 at which a person's",
    "a company's payment under its own limit": (a, b) => [
      pay({ ...a, name: 'Example Foods Ltd.' }, b, 9_999_999),
    ],
  },
  reportable_foreign_transfer: {
    fires: (a, b) => [pay(a, b, 10_000, 0, { ...abroad, currency: 'USD' })],
    says: 'worth USD 10,000.00',
    'dollars that stay in the country': (a, b) => [
      pay(a, b, 50_000, 0, { currency: 'USD', originCountry: 'NG', destinationCountry: 'nga' }),
    ],
    'a small remittance': (a, b) => [pay(a, b, 200_000, 0, abroad)],
  },
  kyc_tier_limit: {
    fires: (a, b) => [pay(a, b, 30_000, 0, tier(1)), pay(a, b, 20_001, HOUR, tier('1'))],
    says: 'come to NGN 50,001.00 within 1 day, and the limit is NGN 50,000.00',
    involves: 2,
    'the limit spent on each of two days': (a, b) =>
      times(2, (day) => pay(a, b, 50_000, day * DAY, tier(1))),
    'a higher tier': (a, b) => [pay(a, b, 150_000, 0, tier(2))],
  },
  pos_cash_out_limit: {
    fires: (a, agent) => times(6, (day) => pay(a, agent, 90_000, day * DAY, cashOut)),
    says: "This customer's cash-outs come to NGN 540,000.00 within 7 days",
    involves: 6,
    "an agent's ordinary day": (agent) =>
      times(12, (index) => pay(party(), agent, 100_000, index, cashOut)),
    'a reversed cash-out and its retry': (a, b) => [
      pay(a, b, 100_000, 0, { ...cashOut, lifecycleStatus: 'REVERSED' }),
      pay(a, b, 100_000, 60, cashOut),
    ],
    'a purchase at a till': (a, b) => [pay(a, b, 400_000, 0, { channel: 'POS' })],
  },
  structuring: {
    fires: (a) => [20, 10, 0].map((hour) => pay(a, party(), 4_900_000, hour * HOUR)),
    says: '3 payments within 24 hours, each from NGN 3,500,000.00',
    involves: 3,
    rent: rent(4_900_000),
  },
  split_sum: {
    fires: (a, b) => [1.2e6, 2.1e6, 1.7e6].map((amount, hour) => pay(a, b, amount, -hour * HOUR)),
    says: '3 payments to one receiver within 24 hours come to NGN 5,000,000.00',
    involves: 3,
    payroll: payroll(900_000),
    'a busy shop': (shop) => times(8, (index) => pay(party(), shop, 900_000, index)),
  },
  similar_amounts: {
    fires: (a, b) => times(4, (hour) => pay(a, b, 95_000 + hour * 1000, hour * HOUR)),
    says: '4 payments to one receiver within 24 hours, each within 10% of NGN 98,000.00',
    involves: 4,
    payroll: payroll(95_000),
    rent: rent(95_000),
  },
  round_amounts: {
    fires: (a, b) => [3e5, 1e6, 5e5].map((amount, day) => pay(a, b, amount, day * DAY)),
    says: 'each a multiple of NGN 100,000.00, come to NGN 1,800,000.00',
    involves: 3,
    payroll: payroll(300_000),
    rent: rent(500_000),
  },
  high_risk_country: {
    fires: (a, b) => [pay(a, b, 1000, 0, { destinationCountry: 'Iran (Islamic Republic of)' })],
    says: 'goes to Iran',
    Ireland: (a, b) => [pay(a, b, 1000, 0, { destinationCountry: 'IRL' })],
  },
  inconsistent_exchange: {
    fires: exchange('80'),
    says: 'USD 80 arrives, where the amount and rate give USD 100.00',
    'a fee taken out of the payment': exchange('90', '15000'),
    'a fee paid on top': exchange('100', '15000'),
  },
  unhosted_wallet: {
    fires: withdrawal(2_000_000, { beneficiaryWalletCustody: 'UNHOSTED' }),
    says: "the beneficiary's wallet is unhosted",
    'a small withdrawal': withdrawal(50_000, { beneficiaryWalletCustody: 'UNHOSTED' }),
  },
  missing_provider: {
    fires: withdrawal(2_000_000, { beneficiaryWalletCustody: 'HOSTED' }),
    says: 'no provider named for the beneficiary',
    'a named provider': withdrawal(2_000_000, { beneficiaryVaspId: 'v-1' }),
  },
});

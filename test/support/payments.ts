import { randomUUID } from 'node:crypto';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Noon UTC, 20 days ago. */
const START_MS = (Math.floor(Date.now() / (DAY * 1000)) - 20) * DAY * 1000 + 12 * HOUR * 1000;

export function at(seconds) {
  return new Date(START_MS + seconds * 1000).toISOString();
}

export function party(accountNumber = randomUUID(), details = {}) {
  return { name: 'Amina Bello', accountNumber, bankCode: '058', ...details };
}

/** An unremarkable payment between two accounts that have no past. */
export function payment(details = {}) {
  const basics = { amount: 1000, currency: 'NGN', channel: 'MOBILE', timestamp: at(0) };
  return { id: randomUUID(), ...basics, sender: party(), receiver: party(), ...details };
}

export function ruleIds(evaluation) {
  return evaluation.triggeredRules.map(({ ruleId }) => ruleId);
}

export function fired(ruleId) {
  return (evaluation) => ruleIds(evaluation).includes(ruleId);
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** A payment with every field of the canonical body. */
export function completePayment() {
  const usd = { amount: '100.00', currency: 'USD' };
  const account = { bankName: 'GTBank', partyType: 'BANK_ACCOUNT' };
  const identity = {
    phoneNumber: '08030000000',
    walletId: 'w-1',
    bvn: '22233344455',
    nin: '70123456789',
  };
  return payment({
    amount: 155_000.5,
    transactionType: 'DEBIT',
    transactionCategory: 'TRANSFER',
    paymentReference: 'ref-1',
    sessionId: 'session-1',
    sender: party(undefined, { ...account, ...identity, name: 'Ọláyínká Adé' }),
    receiver: party(undefined, { ...account, merchantId: 'm-1', terminalId: 't-1' }),
    device: {
      deviceId: 'd-1',
      ipAddress: '203.0.113.7',
      operatingSystem: 'Android',
      networkProvider: 'MTN',
      location: 'Lagos',
      userAgent: 'App/1',
      deviceType: 'mobile',
    },
    behavior: {
      transactionsLast1Min: 0,
      transactionsLast5Min: 1,
      velocityScore: 3,
      accountAgeDays: 400,
      newDeviceDetected: false,
      newIpDetected: false,
    },
    monetaryContext: {
      source: { amount: '155000.50', currency: 'NGN' },
      destination: usd,
      settlement: usd,
      fees: [{ amount: '0', currency: 'NGN', type: 'FX', chargedTo: 'SENDER' }],
      fx: {
        baseCurrency: 'USD',
        quoteCurrency: 'NGN',
        rate: '1550.005',
        source: 'PARTNER_EXECUTED',
        quotedAt: at(-5),
        referenceId: 'q-1',
      },
    },
    crypto: {
      blockchain: 'ETHEREUM',
      network: 'MAINNET',
      direction: 'WITHDRAWAL',
      assetSymbol: 'USDT',
      assetAmount: '100.000000000000000001',
      transactionHash: '0x3',
      senderWalletAddress: '0x1',
      beneficiaryWalletAddress: '0x2',
      tokenContractAddress: '0x4',
      senderWalletCustody: 'HOSTED',
      beneficiaryWalletCustody: 'UNHOSTED',
      originatorVaspId: 'v-1',
      beneficiaryVaspId: 'v-2',
      destinationTag: '7',
      fiatEquivalent: { ...usd, rateSource: 'desk', quotedAt: at(-5) },
      metadata: { memo: 'hello' },
    },
    metadata: { order: { lines: [1, 2] }, note: '₦ <b>' },
    originCountry: 'NG',
    destinationCountry: 'US',
    paymentRail: 'NIP',
    paymentPurposeCode: 'P1',
    direction: 'OUTBOUND',
    lifecycleStatus: 'PENDING',
    partnerEventId: 'e-1',
    eventSequence: 1,
    originalTransactionId: 'earlier',
    senderId: 'cus-1',
    receiverId: 'cus-2',
  });
}

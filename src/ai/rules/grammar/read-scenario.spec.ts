import fc from 'fast-check';
import { checkRule } from '../../../rules/engine/custom/check-rule.js';
import { NotUnderstood } from '../not-understood.js';
import { readScenario } from './read-scenario.js';

const policy = {
  baseCurrency: 'NGN',
  timezone: 'Africa/Lagos',
  thresholds: { low: 30, medium: 60, high: 85 },
};

const read = (scenario) => readScenario(scenario, policy);

function show({ not, aggregate, field, operator, value, otherField }) {
  if (not) return `not(${show(not)})`;
  if (!aggregate) return `${field} ${operator} ${value ?? otherField}`;
  const { function: name, field: measured = '', groupBy, windowSeconds, filter } = aggregate;
  const only = filter ? ` if ${filter.map(show).join(' & ')}` : '';
  return `${name}(${measured}) by ${groupBy} in ${windowSeconds}${only} ${operator} ${value}`;
}

/** A rule's logic on one line. */
function logic(scenario) {
  const { rule } = read(scenario);
  expect(checkRule(rule)).toEqual([]);
  const { field, windowSeconds, maxCount } = rule.velocityCheck ?? {};
  const velocity = field ? [`velocity by ${field} in ${windowSeconds} > ${maxCount}`] : [];
  return [...rule.conditions.map(show), ...velocity].join('; ');
}

test.each([
  'more than 5 transfers over ₦500k from one account in 10 minutes',
  'Flag more than five transfers above N500,000 from the same account within ten minutes.',
  'block when an account sends over 5 payments exceeding NGN 500000 in 10 mins',
  'If a customer makes more than 5 transactions greater than 500 thousand naira in 10min, hold them',
  'in any 10-minute window, > 5 txns > 0.5m per account',
  'Create a rule to alert me when the same sender has more than 5 transfers, each over half a million naira, in the last 600 seconds',
  'more than 5 large transfers (over five hundred thousand naira) in 10m should be blocked',
  'flag transactions where the number of transfers exceeds 5 in 10 minutes, each above #500K',
])('only the qualified payments are counted: %s', (scenario) => {
  expect(logic(scenario)).toBe(
    'baseAmount gt 500000; count() by sender.account in 600 if baseAmount gt 500000 gt 5',
  );
});

test.each([
  ['payments over ₦1.1m', 'baseAmount gt 1100000'],
  ['amount >= N2,500,000.50', 'baseAmount gte 2500000.5'],
  ['transfers of 2 million naira or more', 'baseAmount gte 2000000'],
  ['transfers of ₦5m and above', 'baseAmount gte 5000000'],
  ['at least twenty-five thousand', 'baseAmount gte 25000'],
  ['payments not exceeding ₦100', 'baseAmount lte 100'],
  ['payments of no less than 1bn', 'baseAmount gte 1000000000'],
  ['transfers of exactly ₦999,999', 'baseAmount eq 999999'],
  ['between ₦900k and ₦1m', 'baseAmount gte 900000; baseAmount lte 1000000'],
  ['between 1 and 5 million naira', 'baseAmount gte 1000000; baseAmount lte 5000000'],
  ['between 500 and 2m', 'baseAmount gte 500; baseAmount lte 2000000'],
  ['over ₦5k and under ₦9k', 'baseAmount gt 5000; baseAmount lt 9000'],
  ['above 5k and below 9k', 'baseAmount gt 5000; baseAmount lt 9000'],
  ['transfers over $10,000', 'currency eq USD; amount gt 10000'],
  ['payments in USD or euros', 'currency in USD,EUR'],
  ['transactions where the currency is GBP', 'currency eq GBP'],
  ['foreign currency payments', 'currency neq NGN'],
  ['USSD transfers above 100k', 'baseAmount gt 100000; channel eq USSD'],
  ['payments via POS, ATM or card', 'channel in POS,ATM,CARD'],
  ['ATM withdrawals over 200k', 'baseAmount gt 200000; channel eq ATM'],
  ['mobile money payments', 'channel eq MOBILE_MONEY'],
  ['bank transfers', 'channel in TRANSFER,BANK_TRANSFER'],
  ['over 1m by transfer', 'baseAmount gt 1000000; channel in TRANSFER,BANK_TRANSFER'],
  ['airtime purchases or bill payments', 'transactionCategory in AIRTIME,BILL_PAYMENT'],
  ['POS withdrawals', 'channel eq POS; transactionCategory eq CASH_OUT'],
  ['non-POS payments', 'channel neq POS'],
  ['payments not made via USSD or web', 'channel not_in USSD,WEB'],
  [
    'payments over 1m except bill payments',
    'baseAmount gt 1000000; not(transactionCategory eq BILL_PAYMENT)',
  ],
  [
    'over 1m from a new device to a new beneficiary',
    'baseAmount gt 1000000; newDevice eq true; newPayee eq true',
  ],
  ['over 1m unless it is to a known payee', 'baseAmount gt 1000000; newPayee eq true'],
  ["payments that aren't from a new device", 'newDevice eq false'],
  ['transfers from accounts less than 7 days old', 'behavior.accountAgeDays lt 7'],
  ['transfers at night', 'localHour in 22,23,0,1,2,3,4,5'],
  ['transfers between 11pm and 2 a.m.', 'localHour in 23,0,1'],
  ['transfers between midnight and 03:00', 'localHour in 0,1,2'],
  ['transfers after 10pm', 'localHour in 22,23'],
  ['transfers outside business hours', 'localHour not_in 8,9,10,11,12,13,14,15,16'],
  ['payments to Iran, North Korea or Niger', 'destinationCountry in IR,KP,NE'],
  ['payments from Nigeria to the UK', 'originCountry eq NG; destinationCountry eq GB'],
  ['payments to GH or KE', 'destinationCountry in GH,KE'],
  ['payments to Trinidad and Tobago', 'destinationCountry eq TT'],
  ['payments from outside Nigeria', 'originCountry neq NG'],
  ['outbound transfers', 'not(direction in INBOUND,INTERNAL)'],
  ['outbound or internal payments', 'not(direction eq INBOUND)'],
  ['payments that are not outbound', 'direction in INBOUND,INTERNAL'],
  ['transfers over 5000 and via POS', 'baseAmount gt 5000; channel eq POS'],
  ['international transfers', 'originCountry neq destinationCountry'],
  ['a customer receives more than ₦5m', 'baseAmount gt 5000000; direction eq INBOUND'],
])('one payment: %s', (scenario, expected) => {
  expect(logic(scenario)).toBe(expected);
});

test.each([
  [
    'more than 5 transfers to different accounts in 1 hour',
    'distinct(receiver.account) by sender.account in 3600 gt 5',
  ],
  ['over 5 payments from the same customer in an hour', 'velocity by customerId in 3600 > 5'],
  ['sends more than 5000 in an hour', 'sum(baseAmount) by sender.account in 3600 gt 5000'],
  ['more than 10 transactions in an hour', 'velocity by sender.account in 3600 > 10'],
  ['at least 3 payments to the same account per day', 'velocity by receiver.account in 86400 > 2'],
  [
    '5 or more transfers from the same device in 2 hours',
    'velocity by device.deviceId in 7200 > 4',
  ],
  ['10+ payments from one IP within half an hour', 'velocity by device.ipAddress in 1800 > 9'],
  ['an account receives over 20 payments daily', 'velocity by receiver.account in 86400 > 20'],
  [
    'a customer sends more than ₦2m in 24 hours',
    'sum(baseAmount) by sender.account in 86400 gt 2000000',
  ],
  [
    'total sent by one account in a week exceeds 10m',
    'sum(baseAmount) by sender.account in 604800 gt 10000000',
  ],
  [
    'transfers of over ₦3m in total to one account in 1h',
    'sum(baseAmount) by receiver.account in 3600 gt 3000000',
  ],
  [
    'average amount above 1m over 7 days',
    'average(baseAmount) by sender.account in 604800 gt 1000000',
  ],
  [
    'an account receives money from more than 10 different senders in 24h',
    'distinct(sender.account) by receiver.account in 86400 gt 10',
  ],
  [
    'one account sends to at least 8 different accounts within an hour',
    'distinct(receiver.account) by sender.account in 3600 gte 8',
  ],
  [
    'more than 3 accounts using the same device in a day',
    'distinct(sender.account) by device.deviceId in 86400 gt 3',
  ],
  [
    'more than 3 failed card payments in 5 minutes',
    'lifecycleStatus eq FAILED; channel eq CARD; count() by sender.account in 300 if lifecycleStatus eq FAILED & channel eq CARD gt 3',
  ],
  [
    '3 or more payments under ₦1m totalling over ₦2.5m in a day',
    'baseAmount lt 1000000; count() by sender.account in 86400 if baseAmount lt 1000000 gte 3; sum(baseAmount) by sender.account in 86400 if baseAmount lt 1000000 gt 2500000',
  ],
  [
    'more than 2 payments in an hour, excluding airtime',
    'not(transactionCategory eq AIRTIME); count() by sender.account in 3600 if not(transactionCategory eq AIRTIME) gt 2',
  ],
])('a window: %s', (scenario, expected) => {
  expect(logic(scenario)).toBe(expected);
});

test.each([
  ['block payments over 1m', 'BLOCK', 90],
  ['flag payments over 1m', 'ALERT', 50],
  ['flag payments over 1m as high risk', 'ALERT', 85],
  ['payments over 1m: send for manual review with severity 65', 'REVIEW', 65],
  ['require step-up for payments over 1m, medium severity', 'CHALLENGE', 60],
  ['block and alert on payments over 1m', 'BLOCK', 90],
  ['flag payments over 1m with a severity of 80 and hold them', 'REVIEW', 80],
  ['payments over 1m', 'REVIEW', 70],
])('the outcome: %s', (scenario, action, severity) => {
  expect(read(scenario).rule).toMatchObject({ action, severity });
});

test("a rule is severe enough for its action under the organization's own thresholds", () => {
  const strict = { ...policy, thresholds: { low: 30, medium: 60, high: 99 } };
  expect(readScenario('block payments over 1m', strict).rule.severity).toBe(99);
  expect(read('block payments over 1m, severity 40').assumptions.join()).toMatch(/under the 85/);
});

test('each choice that the words left open is told', () => {
  expect(read('more than 3 transfers at night within an hour').assumptions).toEqual([
    expect.stringMatching(/A transfer is any payment/),
    'The hours named run from 22:00 to 5:59, Africa/Lagos time.',
    expect.stringMatching(/^Payments are counted by sender/),
    expect.stringMatching(/“at night” applies to the payment that passes the limit/),
    expect.stringMatching(/No action was named/),
  ]);
});

test.each([
  ['payments to new accounts', 'has not paid it in 90 days'],
  ['outbound payments', 'even one with none'],
  ['over 5 payments from the same customer in an hour', 'counted by customerId'],
  ['over 5 payments to the same customer in an hour', "counted by receiver's account"],
  ['over 5 inbound payments from one customer in an hour', "counted by sender's account"],
])('it says how it read: %s', (scenario, assumption) => {
  expect(read(scenario).assumptions.join()).toContain(assumption);
});

test.each([
  ['block more than 3 cards from one device in an hour', 'a count or an amount'],
  ['more than 5 from one account in 10 minutes', 'a count or an amount'],
  ['more than 5 POS in 10 minutes', 'a count or an amount'],
  ['more than 2 ATMs in an hour', 'a count or an amount'],
  ['between 3 and 5 in an hour', 'a count or an amount'],
  ['more than 5 in total in an hour', 'a count or an amount'],
  ['a customer pays more than 3 cards in a day', 'a count or an amount'],
  ['flag airtime and transfers over 1m', 'alternatives'],
  ['flag transfers over 1m and airtime', 'alternatives'],
  ['over 1,5m', '1,5m'],
  ['over 1 500k', 'two amounts'],
  ['transfers over 1m on public holidays', 'public holidays'],
  ['transfers over 1m to high-risk countries', 'high-risk countries'],
  ['transfers over 1m or from a new device', '“or”'],
  ['transfers over 1m to account 0123456789', '0123456789'],
  ['transfers over 80% of the balance', '%'],
  ['transfers after 10:30pm', '10:30pm'],
  ['allow transfers under 5k', 'allow'],
  ['blocked transfers over 1m', 'blocked'],
  ['do not block transfers over 1m', 'not block'],
  ['transfers over 1m, but not', '“not”'],
  ['payments except POS under 5k', 'under 5k'],
  ['POS and airtime payments', 'alternatives'],
  ['POS payments and transfers over 1m', 'different payments'],
  ['a transfer over 1m from an account with more than 5 transfers in an hour', 'only once'],
  ['block POS over 1m and flag ATM', '“block” and “flag”'],
  ['more than 5 transfers', 'span of time'],
  ['more than 5 transfers in 6 months', '90 days'],
  ['more than 5 transfers in an hour, 20 transfers in a day', 'in a day'],
  ['transfers over 1m in a day', 'each payment or their total'],
  ['sends over 1m to more than 5 accounts in a day', 'each payment or their total'],
  ['transfers over 1m from the same device', 'same device'],
  ['more than 3 transfers to new payees in an hour', 'to new payees'],
  ['more than 3 transfers at night in 30 days', 'at night'],
  ['over 3 transfers from one account to the same account in an hour', 'two groupings'],
  ['an account receives over 5 payments and sends over 1m in total in a day', '“sends”'],
  ['over 1m and under 5k', 'cannot both be true'],
  ['more than 5 transfers over 500k and more than 10 in a day', 'in the same way'],
  ['none', 'none'],
  ['POS or transfer channel', '“or”'],
  ['over $5 and under £9', 'different currencies'],
  ['USD payments over 5000', 'needs its currency'],
  ['large transfers', 'needs an amount'],
  ['block all transfers', 'every payment'],
])('it refuses, and says why: %s', (scenario, part) => {
  expect(() => read(scenario)).toThrow(NotUnderstood);
  expect(() => read(scenario)).toThrow(part);
});

const PIECES = [
  ...['more than 5', 'transfers', 'over ₦500k', 'under 2m', 'from one account', 'in 10 minutes'],
  ...['not', 'except', 'and', ',', 'via POS', 'by transfer', 'airtime', 'at night', 'to Ghana'],
  ...['totalling', 'to 3 recipients', 'same device', 'new device', 'block', 'receives', '$5'],
  ...['international', 'number of', 'between 1 and 2', '0', 'outside', 'a day', 'same BVN'],
];
const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 });
const SEEDED = { seed: 1, numRuns: 3000 };

function readOrRefused(scenario) {
  try {
    return read(scenario).rule;
  } catch (error) {
    if (error instanceof NotUnderstood) return undefined;
    throw error;
  }
}

test('any mix of phrases, or any text at all, gives a valid rule or a refusal', () => {
  const scenarios = fc.oneof(
    pieces.map((words) => words.join(' ')),
    fc.string({ unit: 'grapheme' }),
  );
  const isSound = (scenario) => {
    const rule = readOrRefused(scenario);
    expect(rule ? checkRule(rule) : []).toEqual([]);
  };
  fc.assert(fc.property(scenarios, isSound), SEEDED);
});

test('an unknown word is refused wherever it stands', () => {
  const isRefused = (words, place) => {
    const scenario = words.toSpliced(place % (words.length + 1), 0, 'seldom').join(' ');
    expect(() => read(scenario)).toThrow('seldom');
  };
  fc.assert(fc.property(pieces, fc.nat(), isRefused), { ...SEEDED, numRuns: 300 });
});

import { fixed, type Meaning, type Parts, type Phrase } from '../clause.js';
import { type Bound, compared, readComparison, readRange } from '../comparisons.js';
import { Lexicon } from '../lexicon.js';
import { PLAIN_NUMBER, readFigure } from '../numbers.js';
import { KIND, PAYMENT_NOUN, PAYMENTS } from './kinds.js';

const DIFFERENT = '(?:different|distinct|unique|separate)';
const ADJECTIVE = `(?:${KIND}|${DIFFERENT}|large|big|small|(?:high|low)[ -]value|cash|bank|bill|merchant|wallet|international|cross[ -]border|or)`;
const BEFORE_A_NOUN = `(?=(?:,?[ /]${ADJECTIVE}){0,6} ${PAYMENT_NOUN}(?![a-z]))`;

const COUNT = compared(`(?<count>${PLAIN_NUMBER})`);
const COUNT_RANGE = `(?:between )?(?<low>${PLAIN_NUMBER})(?: and | to | ?- ?)(?<high>${PLAIN_NUMBER})`;

/** An account may be on either side, which the preposition then settles. */
const THINGS = new Lexicon([
  ['senders|payers|(?:sending|source) accounts', 'sender.account'],
  [
    'receivers|recipients|payees|beneficiaries|(?:receiving|destination|beneficiary) accounts',
    'receiver.account',
  ],
  ['(?:bank )?accounts|people|customers|users', 'account'],
  ['devices', 'device.deviceId'],
  ['ip addresses|ips', 'device.ipAddress'],
]);

function readCount(parts: Parts): Bound[] | undefined {
  const [count = 0, low = 0, high = 0] = [parts.count, parts.low, parts.high].map((text) =>
    text === undefined ? undefined : readFigure(text).value,
  );
  if (![count, low, high].every(Number.isInteger)) return undefined;
  if (parts.count === undefined) return readRange(low, high);
  const bound = readComparison(parts, count);
  return bound && [bound];
}

function readPayments(parts: Parts): Meaning | undefined {
  const bounds = readCount(parts);
  return bounds && { type: 'measure', function: 'count', bounds };
}

function readDistinct(parts: Parts): Meaning | undefined {
  const bounds = readCount(parts);
  const named = THINGS.read(parts.things ?? '');
  const account = parts.towards ? 'receiver.account' : 'sender.account';
  const field = named === 'account' ? account : named;
  return bounds && { type: 'measure', function: 'distinct', field, bounds };
}

export const MEASURE_PHRASES: Phrase[] = [
  ...[COUNT, COUNT_RANGE].flatMap((count) => [
    { pattern: `${count}(?: times|(?: ${DIFFERENT})?${BEFORE_A_NOUN})`, read: readPayments },
    {
      pattern: `(?:(?<towards>to|pays|paying) |from |by |across )?${count} (?:${DIFFERENT} )?(?<things>${THINGS.pattern})`,
      read: readDistinct,
    },
    {
      pattern: `${count} ${PAYMENTS} (?:(?<towards>to)|from) ${DIFFERENT} (?<things>${THINGS.pattern})`,
      read: readDistinct,
    },
  ]),
  fixed('more than once', { type: 'measure', function: 'count', bounds: [{ value: 2 }] }),
  fixed('more than twice', { type: 'measure', function: 'count', bounds: [{ value: 3 }] }),
  fixed('(?:total )?(?:number|count)(?: of)?', { type: 'marker', function: 'count' }),
  fixed('(?:on )?averag(?:e|es|ing)', { type: 'marker', function: 'average' }),
  fixed(
    '(?:in )?total(?:s|l?ing)?|(?:add|sum)(?:s|m?ing)? up to|sum(?:s|ming)?|cumulative(?:ly)?|combined|(?:in )?aggregate|altogether|volume',
    { type: 'marker', function: 'sum' },
  ),
];

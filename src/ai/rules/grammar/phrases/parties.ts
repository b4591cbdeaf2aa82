import { type Filter, fixed, type Meaning, type Phrase, reversed } from '../clause.js';
import { Lexicon } from '../lexicon.js';
import { PLAIN_NUMBER, readFigure } from '../numbers.js';

export const CUSTOMER = '(?:customer|user|person)';
const HOLDER = `(?:(?:bank )?account|${CUSTOMER})`;
const PAYEE = '(?:payees?|beneficiar(?:y|ies)|recipients?|receivers?)';
const SAME = '(?:(?:the )?same|per|each)';
const ONE = '(?:(?:any |just )?one|(?:an?y? )?single|any|an?|the)';
const NEW = '(?:new|unknown|unfamiliar|unrecogni[sz]ed|first[ -]time)';
const KNOWN = '(?:known|familiar|trusted|recogni[sz]ed|existing)';
const ARTICLE = '(?:(?:an?|any) )?';
const NEW_ACCOUNT_DAYS = 30;

const SHARED = new Lexicon([
  ['device', 'device.deviceId'],
  ['ip(?: address)?', 'device.ipAddress'],
  ['bvn', 'sender.bvn'],
  ['nin', 'sender.nin'],
  ['phone number', 'sender.phoneNumber'],
  ['(?:pos )?terminal', 'receiver.terminalId'],
  ['merchant', 'receiver.merchantId'],
]);

/** `phrase` gives the wording around a determiner. */
function grouping(field: string, phrase: (determiner: string) => string): Phrase[] {
  return [
    fixed(phrase(SAME), { type: 'group', field, needsMeasure: true }),
    fixed(phrase(ONE), { type: 'group', field, needsMeasure: false }),
  ];
}

function isTrue(field: string): Filter {
  return {
    type: 'filter',
    topic: field,
    conditions: [{ field, operator: 'eq', value: true }],
    opposite: [{ field, operator: 'eq', value: false }],
  };
}

function youngerThan(days: number): Meaning {
  const field = 'behavior.accountAgeDays';
  return {
    type: 'filter',
    topic: field,
    conditions: [{ field, operator: 'lt', value: days }],
    opposite: [{ field, operator: 'gte', value: days }],
    assumption: `An account is new while you report ${field} as under ${days}.`,
  };
}

const device = (age: string): string => `(?:(?:from|on|using|with) )?${ARTICLE}${age} devices?`;
const payee = (age: string): string => `(?:to )?${ARTICLE}${age} ${PAYEE}`;
const toAccount = (age: string): string => `to ${ARTICLE}${age} accounts?`;
const NEW_TO_THE_SENDER =
  'A receiving account is new if the sender has not paid it in 90 days, however long ago it was opened.';

export const PARTY_PHRASES: Phrase[] = [
  ...grouping('customerId', (the) => `from ${the} ${CUSTOMER}`),
  ...grouping(
    'sender.account',
    (the) => `from ${the} (?:bank )?account|(?:from )?${the} (?:sender|payer)`,
  ),
  ...grouping(
    'receiver.account',
    (the) => `(?:to|into|pays?) ${the} ${HOLDER}|(?:to )?${the} ${PAYEE}`,
  ),
  ...grouping('party', (the) => `${the} ${HOLDER}(?:'s)?`),
  fixed(`${HOLDER}s?|sender|someone|somebody|anyone`, {
    type: 'group',
    field: 'party',
    needsMeasure: false,
  }),
  {
    pattern: `(?:(?:from|to|on|at|us(?:e|es|ing)|shar(?:e|es|ing)) )?(?:${SAME}|(?:any )?one|a single) (?<shared>${SHARED.pattern})|(?:shar(?:e|es|ing) )?an? (?<device>device|ip(?: address)?)`,
    read: ({ shared, device: named }) => ({
      type: 'group',
      field: SHARED.read(shared ?? named ?? ''),
      needsMeasure: true,
    }),
  },
  fixed('sends?|sending|spends?|spent|pays?', { type: 'sends' }),
  fixed('receiv(?:es?|ed|ing)|gets', { type: 'receives' }),
  fixed(`${device(NEW)}|device is new`, isTrue('newDevice')),
  fixed(device(KNOWN), reversed(isTrue('newDevice'))),
  fixed(`${payee(NEW)}|${PAYEE} is new`, isTrue('newPayee')),
  fixed(payee(KNOWN), reversed(isTrue('newPayee'))),
  fixed(toAccount(NEW), { ...isTrue('newPayee'), assumption: NEW_TO_THE_SENDER }),
  fixed(toAccount(KNOWN), { ...reversed(isTrue('newPayee')), assumption: NEW_TO_THE_SENDER }),
  fixed(`(?:from )?${ARTICLE}(?:new|newly opened) accounts?`, youngerThan(NEW_ACCOUNT_DAYS)),
  {
    pattern: `(?:from )?${ARTICLE}accounts? (?:(?:that|which) )?(?:(?:is|are) )?(?:(?:younger|newer) than|(?:less than|under)(?= \\S+ days? old)) (?<days>${PLAIN_NUMBER}) days?(?: old)?`,
    read: ({ days = '' }) => youngerThan(readFigure(days).value),
  },
];

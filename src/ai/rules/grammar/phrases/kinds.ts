import { type Filter, fixed, type Meaning, oneOf, type Phrase, reversed } from '../clause.js';
import { Lexicon, listOf } from '../lexicon.js';

/** Words for any payment. "Transfers" is one, since that is what people call them all. */
export const PAYMENTS = '(?:transfers?|transactions?|payments?|txns?|txs?|attempts?)';

const BANK_TRANSFER = ['TRANSFER', 'BANK_TRANSFER'];

const CHANNELS = new Lexicon([
  ['ussd', ['USSD']],
  ['pos(?: terminals?)?|point[ -]of[ -]sale', ['POS']],
  ['atms?(?: (?:cash )?withdrawals?)?', ['ATM']],
  ['mobile[ _-]money|momo', ['MOBILE_MONEY']],
  ['mobile(?: app| banking)?', ['MOBILE']],
  ['web|online|internet(?: banking)?', ['WEB']],
  ['(?:debit |credit )?cards?', ['CARD']],
  ['bank[ _-]transfers?', BANK_TRANSFER],
]);

const CATEGORIES = new Lexicon([
  ['airtime(?: purchases?| top[ -]?ups?| recharges?)?', 'AIRTIME'],
  ['bill[ _]payments?|bills', 'BILL_PAYMENT'],
  ['merchant[ _]payments?', 'MERCHANT_PAYMENT'],
  ['wallet[ _]transfers?', 'WALLET_TRANSFER'],
  ['(?:cash )?withdrawals?|withdraws?|cash[ _-]?outs?', 'CASH_OUT'],
  ['(?:cash )?deposits?|cash[ _-]?ins?', 'CASH_IN'],
]);

const DIRECTIONS = new Lexicon([
  ['inbound|incoming|inward|inflows?', 'INBOUND'],
  ['outbound|outgoing|outward|outflows?', 'OUTBOUND'],
  ['internal', 'INTERNAL'],
]);

const STATUSES = new Lexicon([
  ['failed', 'FAILED'],
  ['cancell?ed', 'CANCELLED'],
  ['pending', 'PENDING'],
]);

/** Every word that names payments, of any kind or of one. */
export const PAYMENT_NOUN = `(?:${PAYMENTS}|withdrawals?|deposits?|purchases?|top[ -]?ups?|recharges?|cash[ -]?(?:out|in)s?|(?:in|out)flows?|bills)`;

/** What may stand between a count and its noun, as in "5 failed USSD transfers". */
export const KIND = `(?:${[CHANNELS, CATEGORIES, DIRECTIONS, STATUSES].map((one) => one.pattern).join('|')})`;

function listed(lexicon: Lexicon<unknown>): string {
  return `(?<list>${listOf(`${lexicon.pattern}(?: ${PAYMENTS})?`)})`;
}

/** These fields are optional, and a payment that lacks one is surely not of the kind named. */
function optional(topic: string, field: string, values: string[]): Filter {
  const filter = oneOf(topic, field, values);
  return { ...filter, opposite: filter.conditions.map((one) => ({ not: one })) };
}

function readOptional(topic: string, field: string, list: string, values: string[]): Meaning {
  const assumption = `“${list}” goes by the field ${field}, as ${values.join(' or ')}.`;
  return { ...optional(topic, field, values), assumption };
}

function optionalKind(topic: string, field: string, lexicon: Lexicon<string>): Phrase {
  return {
    pattern: listed(lexicon),
    read: ({ list = '' }) => readOptional(topic, field, list, lexicon.readAll(list)),
  };
}

/** A payment with no direction is taken as outbound, as it is when it is decided. */
function readDirections(list: string): Meaning | undefined {
  const named = DIRECTIONS.readAll(list);
  if (!named.includes('OUTBOUND')) return readOptional('direction', 'direction', list, named);
  const others = ['INBOUND', 'INTERNAL'].filter((direction) => !named.includes(direction));
  if (others.length === 0) return undefined;
  const assumption = `“${list}” is any payment whose direction is not ${others.join(' or ')}, even one with none.`;
  return { ...reversed(optional('direction', 'direction', others)), assumption };
}

export const KIND_PHRASES: Phrase[] = [
  {
    pattern: `(?:(?:via|by|on|over|through|using|at|from|with) (?:an? |the )?|channel (?:is |= ?)?)?${listed(CHANNELS)}(?: channels?)?`,
    read: ({ list = '' }) => oneOf('channel', 'channel', CHANNELS.readAll(list).flat()),
  },
  fixed('(?:via|by) transfer|transfer channel', oneOf('channel', 'channel', BANK_TRANSFER)),
  optionalKind('category', 'transactionCategory', CATEGORIES),
  { pattern: listed(DIRECTIONS), read: ({ list = '' }) => readDirections(list) },
  optionalKind('status', 'lifecycleStatus', STATUSES),
  fixed('transfers?', {
    type: 'payments',
    assumption: 'A transfer is any payment. Say “bank transfers” for that channel alone.',
  }),
  fixed(PAYMENTS, { type: 'payments' }),
];

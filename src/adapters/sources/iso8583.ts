import type { DateTime } from 'luxon';
import type { LifecycleStatus, Party } from '../../rules/engine/payment-body.js';
import type { Adapter, Draft, MappingContext } from '../mapping/adapter.js';
import { isWholeCardNumber, maskedCard } from '../mapping/cards.js';
import { moneyIn, moneyOut, unknownAccount, UNNAMED } from '../mapping/parties.js';
import { lookUp, minorAmount, notAPayment } from '../mapping/values.js';
import { Iso8583Message, timeWithoutYear } from './iso8583-message.js';

const CLASS = { authorization: '1', financial: '2', reversal: '4' };
const APPROVED_CODES = ['00', '08', '10', '11', '000'];
/** In progress, and answered too late: the money may yet move. */
const UNDECIDED_CODES = ['09', '68'];
const ATM_MERCHANT_TYPE = '6011';
/** Whole or masked. Anything longer has run on into the rest of a track. */
const CARD_NUMBER = /^[\d*#•x]{1,19}(?![\d*#•x])/i;
const ONLINE_ENTRY_MODES = /^(81|10)/;
const NAME_AND_PLACE = { nameLength: 23, countryAt: 38 };
/** Some switches fill the field with zeros, which name no message. */
const ORIGINAL_DATA = /^(?!0{20})\d{4}(\d{6})(\d{10})/;

/** By the first two digits of the processing code. */
const KINDS: Record<string, { category: string; creditsCard: boolean }> = {
  '00': { category: 'CARD_PAYMENT', creditsCard: false },
  '01': { category: 'CASH_OUT', creditsCard: false },
  '09': { category: 'CARD_PAYMENT', creditsCard: false },
  '20': { category: 'CARD_PAYMENT', creditsCard: true },
  '21': { category: 'CASH_IN', creditsCard: true },
  '40': { category: 'TRANSFER', creditsCard: false },
  '50': { category: 'BILL_PAYMENT', creditsCard: false },
};

export const iso8583: Adapter = {
  key: 'iso8583',
  aliases: ['iso-8583'],
  summary: 'ISO 8583 (1987) card messages, as JSON keyed by field number',
  description: 'Requests, responses and reversals, in minor units. Card secrets are dropped.',
  supportedCategories: [...new Set(Object.values(KINDS).map(({ category }) => category))],
  acceptsXml: false,
  examplePayload: {
    0: '0200',
    2: '539983******7710',
    3: '000000',
    4: '000001875025',
    7: '0114094127',
    11: '004416',
    18: '5541',
    37: '601409004416',
    39: '00',
    41: '2SMP4416',
    42: '2SMPAB000004416',
    43: 'SAMPLE FUEL STATION    WUSE         FCNG',
    49: '566',
  },
  map: (payload, context) => [cardPayment(new Iso8583Message(payload), context)],
};

function cardPayment(message: Iso8583Message, context: MappingContext): Draft {
  const lifecycleStatus = statusOf(message);
  const processingCode = message.digits(3, 6).slice(0, 2);
  const kind = lookUp(KINDS, processingCode);
  if (!kind) throw notAPayment(`A message with processing code ${processingCode}`);
  const { id, time } = identify(message, lifecycleStatus === 'REVERSED', context);
  const { currency } = message;
  const card = cardOf(message, id, context);
  const acceptor = acceptorOf(message, kind.category, context);
  return {
    id,
    amount: minorAmount(message.field(4), currency),
    currency,
    channel: channelOf(message),
    transactionType: kind.creditsCard ? 'CREDIT' : 'DEBIT',
    transactionCategory: kind.category,
    timestamp: time.toJSDate().toISOString(),
    lifecycleStatus,
    paymentReference: message.text(37),
    ...(kind.creditsCard
      ? moneyIn(context.own, acceptor, card)
      : moneyOut(context.own, card, { ...acceptor, ...terminalOf(message) })),
    destinationCountry: message.text(43)?.slice(NAME_AND_PLACE.countryAt) || undefined,
    metadata: {
      mcc: message.text(18),
      entryMode: message.text(22),
      responseCode: message.text(39),
    },
  };
}

function statusOf(message: Iso8583Message): LifecycleStatus {
  const { type } = message;
  const messageClass = type.charAt(1);
  if (!Object.values(CLASS).includes(messageClass)) throw notAPayment(`A message of type ${type}`);
  const code = message.text(39)?.padStart(2, '0');
  const isApproved = code !== undefined && APPROVED_CODES.includes(code);
  if (messageClass === CLASS.reversal) {
    // In a request or an advice, the code is the reason for reversing.
    const isResponse = Number(type.charAt(2)) % 2 === 1;
    if (isResponse && !isApproved) throw notAPayment('A reversal that was declined');
    return 'REVERSED';
  }
  if (code === undefined) return 'INITIATED';
  if (isApproved) return messageClass === CLASS.authorization ? 'AUTHORIZED' : 'COMPLETED';
  return UNDECIDED_CODES.includes(code) ? 'PENDING' : 'FAILED';
}

/** The message type is left out, so that a response or a reversal updates its request. */
function identify(
  message: Iso8583Message,
  isReversal: boolean,
  context: MappingContext,
): { id: string; time: DateTime } {
  const original = isReversal ? ORIGINAL_DATA.exec(message.text(90) ?? '') : null;
  const trace = original?.[1] ?? message.digits(11, 6);
  const originalTime = original?.[2] && timeWithoutYear(original[2], 'UTC', context.nowMs);
  const time = originalTime || timeOf(message, context);
  const day = time.toUTC().toFormat('yyyyMMdd');
  const id = ['iso8583', message.text(41), day, trace, message.text(37)].join(':');
  return { id, time };
}

function timeOf(message: Iso8583Message, context: MappingContext): DateTime {
  const isLocal = !message.field(7).isPresent && message.field(13).isPresent;
  const digits = isLocal ? message.digits(13, 4) + message.digits(12, 6) : message.digits(7, 10);
  const zone = isLocal ? (context.timezone ?? context.organizationTimezone) : 'UTC';
  const time = timeWithoutYear(digits, zone, context.nowMs);
  if (!time) throw message.field(isLocal ? 13 : 7).invalid('must be a real date and time');
  return time;
}

function channelOf(message: Iso8583Message): string {
  if (message.text(18) === ATM_MERCHANT_TYPE) return 'ATM';
  return ONLINE_ENTRY_MODES.test(message.text(22) ?? '') ? 'CARD' : 'POS';
}

/** Of the card number, only its ends and a keyed token are kept. */
function cardOf(message: Iso8583Message, paymentId: string, context: MappingContext): Party {
  const number = cardNumberIn(message.text(2) ?? message.text(35));
  const masked = maskedCard(number, number);
  if (!number || !masked) return { name: UNNAMED, accountNumber: unknownAccount(paymentId) };
  const accountNumber = isWholeCardNumber(number) ? tokenized(number, context) : masked;
  return { name: `Card ${masked}`, accountNumber };
}

/** Cuts off what follows the number on a track, and the F that pads an odd count of digits. */
function cardNumberIn(text: string | undefined): string | undefined {
  return CARD_NUMBER.exec(text?.replace(/[\s;-]/g, '') ?? '')?.[0];
}

function tokenized(cardNumber: string, { cardToken }: MappingContext): string {
  return `${maskedCard(cardNumber, cardNumber)}/${cardToken(cardNumber)}`;
}

/** The merchant or machine, or for a transfer the account in field 103. */
function acceptorOf(message: Iso8583Message, category: string, context: MappingContext): Party {
  const payee = category === 'TRANSFER' ? message.text(103) : undefined;
  if (payee)
    return {
      name: UNNAMED,
      accountNumber: isWholeCardNumber(payee) ? tokenized(payee, context) : payee,
    };
  return {
    name: message.text(43)?.slice(0, NAME_AND_PLACE.nameLength).trim() ?? UNNAMED,
    accountNumber: message.text(42) ?? message.field(41).asRequiredText(),
    partyType: 'MERCHANT',
  };
}

function terminalOf(message: Iso8583Message): { merchantId?: string; terminalId?: string } {
  return { merchantId: message.text(42), terminalId: message.text(41) };
}

import { DateTime } from 'luxon';
import type { LifecycleStatus } from '../../rules/engine/payment-body.js';
import type { Adapter, Draft, MappingContext } from '../mapping/adapter.js';
import { betweenBanks, UNNAMED } from '../mapping/parties.js';
import type { Payload } from '../mapping/payload.js';
import { lookUp, majorAmount, notAPayment } from '../mapping/values.js';

const ZONE = 'Africa/Lagos';
const SESSION_ID = /^(\d{6})(\d{12})\d{12}$/;
/** Status unknown, in progress and timed out: the money may yet move. */
const UNDECIDED_CODES = ['01', '09', '97'];

const CHANNELS: Record<string, string> = {
  2: 'WEB',
  3: 'MOBILE',
  4: 'POS',
  5: 'ATM',
  6: 'WEB',
  8: 'USSD',
};

export const nip: Adapter = {
  key: 'nip',
  aliases: ['nibss', 'nibss-nip'],
  summary: 'NIBSS Instant Payment credits, as XML or JSON',
  description: 'A request or its response, in naira. The session id gives the time and the sender.',
  supportedCategories: ['TRANSFER'],
  acceptsXml: true,
  examplePayload: {
    SessionID: '000013260114104127000000004413',
    DestinationInstitutionCode: '000014',
    ChannelCode: '3',
    OriginatorAccountName: 'Tunde Sample',
    OriginatorAccountNumber: '0044120093',
    BeneficiaryAccountName: 'Ngozi Sample',
    BeneficiaryAccountNumber: '0712004413',
    Narration: 'January rent',
    Amount: '18750.25',
  },
  map(payload, context) {
    const message = payload.holderOf('SessionID');
    if (!message) throw payload.at('SessionID').invalid('is required');
    if (!message.at('Amount', 'OriginatorAccountNumber').isPresent) {
      throw notAPayment('A NIP message with no amount, such as a name enquiry,');
    }
    return [credit(message, context)];
  },
};

function credit(message: Payload, { own, timezone }: MappingContext): Draft {
  const session = readSession(message.at('SessionID'), timezone ?? ZONE);
  const sender = {
    name: message.text('OriginatorAccountName') ?? UNNAMED,
    accountNumber: message.required('OriginatorAccountNumber'),
    bankCode: session.institution,
    bvn: message.text('OriginatorBankVerificationNumber'),
  };
  const receiver = {
    name: message.text('BeneficiaryAccountName') ?? UNNAMED,
    accountNumber: message.required('BeneficiaryAccountNumber'),
    bankCode: message.text('DestinationInstitutionCode'),
  };
  const sides = betweenBanks(own, sender, receiver);
  const customer = sides.direction === 'INBOUND' ? 'Beneficiary' : 'Originator';
  const channelCode = message.text('ChannelCode');
  return {
    id: session.id,
    amount: majorAmount(message.at('Amount')),
    currency: 'NGN',
    channel: lookUp(CHANNELS, String(Number(channelCode))) ?? 'TRANSFER',
    transactionCategory: 'TRANSFER',
    timestamp: session.timestamp,
    lifecycleStatus: statusOf(message.text('ResponseCode')),
    paymentReference: message.text('PaymentReference'),
    sessionId: session.id,
    paymentRail: 'NIP',
    ...sides,
    device: { location: message.text('TransactionLocation') },
    metadata: {
      channelCode,
      kycTier: message.text(`${customer}KYCLevel`),
      narration: message.text('Narration'),
    },
  };
}

function readSession(
  field: Payload,
  zone: string,
): { id: string; institution: string; timestamp: string } {
  const id = field.asRequiredText();
  const [, institution, digits = ''] = SESSION_ID.exec(id) ?? [];
  const time = DateTime.fromFormat(`20${digits}`, 'yyyyMMddHHmmss', { zone });
  if (!institution || !time.isValid) {
    throw field.invalid('must be 30 digits: the institution, yyMMddHHmmss, and 12 more');
  }
  return { id, institution, timestamp: time.toJSDate().toISOString() };
}

/** A request has no response code. */
function statusOf(responseCode: string | undefined): LifecycleStatus {
  if (responseCode === undefined) return 'INITIATED';
  const code = responseCode.padStart(2, '0');
  if (code === '00') return 'COMPLETED';
  return UNDECIDED_CODES.includes(code) ? 'PENDING' : 'FAILED';
}

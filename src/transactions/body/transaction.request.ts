import {
  Currency,
  FreeForm,
  Instant,
  Nested,
  OneOf,
  OPTIONAL,
  Positive,
  Text,
  Whole,
} from '../../platform/http/input/field-types.js';
import {
  CHANNELS,
  DIRECTIONS,
  LIFECYCLE_STATUSES,
  type LifecycleStatus,
  type PaymentBody,
} from '../../rules/engine/payment-body.js';
import { CryptoTransfer } from './crypto.requests.js';
import { MonetaryContext } from './monetary-context.requests.js';
import { Behavior, Device, Receiver, Sender } from './party.requests.js';

const CATEGORIES = [
  ...['TRANSFER', 'BILL_PAYMENT', 'AIRTIME', 'MERCHANT_PAYMENT', 'WALLET_TRANSFER'],
  ...['CARD_PAYMENT', 'CASH_IN', 'CASH_OUT', 'OTHER'],
];

/** The canonical body. `checkTransaction` holds the rules that span fields. */
export class TransactionRequest implements PaymentBody {
  @Text({ description: 'Your own id for the payment.', example: 'pay-0001' }) id!: string;
  @Positive({ description: 'In major units.', example: 25_000.5 }) amount!: number;
  @Currency() currency!: string;
  @OneOf(CHANNELS) channel!: string;
  @OneOf(['DEBIT', 'CREDIT'], OPTIONAL) transactionType?: string;
  @OneOf(CATEGORIES, OPTIONAL) transactionCategory?: string;
  @Instant({ description: 'At most 24 hours ahead.' }) timestamp!: string;
  @Text(OPTIONAL) paymentReference?: string;
  @Text(OPTIONAL) sessionId?: string;
  @Nested(Sender) sender!: Sender;
  @Nested(Receiver) receiver!: Receiver;
  @Nested(Device, OPTIONAL) device?: Device;
  @Nested(Behavior, OPTIONAL) behavior?: Behavior;
  @Nested(MonetaryContext, OPTIONAL) monetaryContext?: MonetaryContext;
  @Nested(CryptoTransfer, OPTIONAL) crypto?: CryptoTransfer;
  @FreeForm(OPTIONAL) metadata?: Record<string, unknown>;
  @Text(OPTIONAL) originCountry?: string;
  @Text(OPTIONAL) destinationCountry?: string;
  @Text(OPTIONAL) paymentRail?: string;
  @Text(OPTIONAL) paymentPurposeCode?: string;
  @OneOf(DIRECTIONS, OPTIONAL) direction?: string;
  @OneOf(LIFECYCLE_STATUSES, OPTIONAL) lifecycleStatus?: LifecycleStatus;
  @Text(OPTIONAL) partnerEventId?: string;
  @Whole({ ...OPTIONAL, min: 0 }) eventSequence?: number;
  @Text(OPTIONAL) originalTransactionId?: string;
  @Text(OPTIONAL) senderId?: string;
  @Text(OPTIONAL) receiverId?: string;
}

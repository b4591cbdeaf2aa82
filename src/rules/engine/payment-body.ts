export const CHANNELS = [
  ...['USSD', 'POS', 'WEB', 'MOBILE', 'TRANSFER', 'ATM', 'CARD'],
  ...['bank_transfer', 'card', 'ussd', 'mobile_money'],
] as const;

export const DIRECTIONS = ['INBOUND', 'OUTBOUND', 'INTERNAL', 'UNKNOWN'] as const;

export const LIFECYCLE_STATUSES = [
  'INITIATED',
  'AUTHORIZED',
  'PENDING',
  'COMPLETED',
  'FAILED',
  'CANCELLED',
  'REVERSED',
  'REFUNDED',
  'DISPUTED',
  'CHARGEBACK',
] as const;

export type LifecycleStatus = (typeof LIFECYCLE_STATUSES)[number];

export interface Party {
  name: string;
  accountNumber: string;
  bankCode?: string;
  bankName?: string;
  partyType?: string;
  merchantId?: string;
}

export interface Amount {
  amount?: string;
  currency?: string;
}

export interface MonetaryContext {
  settlement?: Amount;
  destination?: Amount;
  fees?: Required<Amount>[];
  fx?: { baseCurrency: string; quoteCurrency: string; rate: string };
}

export interface CryptoDetails {
  network?: string;
  direction?: string;
  senderWalletAddress?: string;
  beneficiaryWalletAddress?: string;
  senderWalletCustody?: string;
  beneficiaryWalletCustody?: string;
  originatorVaspId?: string;
  beneficiaryVaspId?: string;
}

/** The parts of the canonical body that code reads by name. Custom rules read any part, by path. */
export interface PaymentBody {
  id: string;
  amount: number;
  currency: string;
  channel: string;
  timestamp: string;
  transactionCategory?: string;
  /** `bvn` and `nin` are blind indexes by the time that a rule sees them. */
  sender: Party & { bvn?: string; nin?: string };
  receiver: Party;
  senderId?: string;
  receiverId?: string;
  direction?: string;
  device?: { deviceId?: string; ipAddress?: string; location?: string; deviceType?: string };
  behavior?: {
    transactionsLast1Min?: number;
    transactionsLast5Min?: number;
    velocityScore?: number;
    accountAgeDays?: number;
    newDeviceDetected?: boolean;
    newIpDetected?: boolean;
  };
  monetaryContext?: MonetaryContext;
  crypto?: CryptoDetails;
  metadata?: Record<string, unknown>;
  originCountry?: string;
  destinationCountry?: string;
  paymentPurposeCode?: string;
  lifecycleStatus?: LifecycleStatus;
  eventSequence?: number;
  originalTransactionId?: string;
  paymentReference?: string;
}

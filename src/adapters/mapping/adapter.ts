import type { TransactionRequest } from '../../transactions/body/transaction.request.js';
import type { Payload } from './payload.js';

/** A canonical body, not yet validated. An event with no time of its own is dated on arrival. */
export type Draft = Omit<TransactionRequest, 'timestamp' | 'currency'> & {
  timestamp: string | undefined;
  /** A refund may leave it to the payment that it returns. */
  currency: string | undefined;
};

/** The tenant's own side of a payment, which most sources leave out. */
export interface OwnAccount {
  accountName?: string;
  accountNumber?: string;
  bankCode?: string;
  customerId?: string;
}

/** All that a mapping knows besides its payload. */
export interface MappingContext {
  own: OwnAccount;
  /** Replaces the zone that the adapter assumes for times with no offset. */
  timezone: string | undefined;
  /** For a source that is used in any country. */
  organizationTimezone: string;
  nowMs: number;
  /** Tells cards apart without keeping their numbers. */
  cardToken: (cardNumber: string) => string;
}

export interface Adapter {
  key: string;
  aliases: string[];
  summary: string;
  description: string;
  supportedCategories: string[];
  acceptsXml: boolean;
  examplePayload: Record<string, unknown>;
  /** Pure. It copies named fields only, so whatever else the source sends is dropped. */
  map: (payload: Payload, context: MappingContext) => Draft[];
}

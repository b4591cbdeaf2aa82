import type { Facts } from '../facts.js';
import type { Payment } from '../payment.js';
import type { Hop } from './trail.js';

/** What later payments need of this one besides its time, amount and parties. It never changes. */
export interface PaymentTraits {
  readonly category?: string;
  readonly ipAddress?: string;
  readonly location?: string;
  readonly trail?: readonly Hop[];
  readonly isFirstTransfer?: true;
}

/** Most payments have none, and share this. */
export const NO_TRAITS: PaymentTraits = {};

export function traitsOf({ body }: Payment, facts: Facts): PaymentTraits {
  const traits: PaymentTraits = {
    category: body.transactionCategory,
    ipAddress: body.device?.ipAddress || undefined,
    location: body.device?.location || undefined,
    trail: facts.trail.length > 0 ? facts.trail : undefined,
    isFirstTransfer: facts.isFirstTransfer || undefined,
  };
  const { category, ipAddress, location, trail, isFirstTransfer } = traits;
  return category || ipAddress || location || trail || isFirstTransfer ? traits : NO_TRAITS;
}

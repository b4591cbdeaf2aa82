import type { Payment } from '../payment.js';
import type { Hop } from './trail.js';

/** What later payments need of this one besides its time, amount and parties. It never changes. */
export interface PaymentTraits {
  readonly category?: string;
  readonly ipAddress?: string;
  readonly location?: string;
  readonly trail?: readonly Hop[];
}

/** Most payments have none, and share this. */
export const NO_TRAITS: PaymentTraits = {};

export function traitsOf({ body }: Payment, trail: readonly Hop[]): PaymentTraits {
  const category = body.transactionCategory;
  const ipAddress = body.device?.ipAddress || undefined;
  const location = body.device?.location || undefined;
  if (!category && !ipAddress && !location && trail.length === 0) return NO_TRAITS;
  return { category, ipAddress, location, trail: trail.length > 0 ? trail : undefined };
}

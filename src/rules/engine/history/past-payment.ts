import type { Decision } from '../../../platform/database/generated/enums.js';
import type { PaymentTraits } from './traits.js';

/** What is known to have become of a payment, where that was not the ordinary. */
export type Fate = 'failed' | 'reversed' | 'chargedBack' | 'stopped';

/** What windows and baselines need to know of an accepted payment. */
export interface PastPayment {
  readonly id: string;
  readonly sequence: number;
  readonly timeMs: number;
  /** Undefined when there was no rate to the base currency. */
  readonly baseAmountMinor: bigint | undefined;
  readonly senderAccount: string;
  readonly receiverAccount: string;
  readonly deviceId: string | undefined;
  /** In upper case. */
  readonly channel: string;
  readonly traits: PaymentTraits;
  /** Whether it may make a payee or device familiar, and enter a baseline. */
  readonly trusted: boolean;
  readonly fate: Fate | undefined;
  /** In the timeline of an aggregate: its value of the field that is measured. */
  readonly value?: string;
}

export interface Standing {
  finalDecision: Decision;
  lifecycleStatus?: string | null;
  /** It was held for review, and then not released. */
  stoppedByAnalyst?: boolean;
}

const UNDONE = ['FAILED', 'CANCELLED', 'REVERSED', 'DISPUTED', 'CHARGEBACK'];

const FATES: Partial<Record<string, Fate>> = {
  FAILED: 'failed',
  CANCELLED: 'failed',
  REVERSED: 'reversed',
  DISPUTED: 'reversed',
  CHARGEBACK: 'chargedBack',
};

/** A held payment that is retried must not come to look normal, nor one that was later undone. */
export function isTrusted({ finalDecision, lifecycleStatus }: Standing): boolean {
  return finalDecision === 'ALLOW' && !UNDONE.includes(lifecycleStatus ?? '');
}

export function fateOf(standing: Omit<Standing, 'finalDecision'>): Fate | undefined {
  return standing.stoppedByAnalyst ? 'stopped' : FATES[standing.lifecycleStatus ?? ''];
}

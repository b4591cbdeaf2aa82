import type { Decision } from '../../../platform/database/generated/enums.js';

/** What windows and baselines need to know of an accepted payment. */
export interface PastPayment {
  readonly sequence: number;
  readonly timeMs: number;
  /** Undefined when there was no rate to the base currency. */
  readonly baseAmountMinor: bigint | undefined;
  readonly senderAccount: string;
  readonly receiverAccount: string;
  readonly deviceId: string | undefined;
  readonly channel: string;
  /** Whether it may make a payee or device familiar, and enter a baseline. */
  readonly trusted: boolean;
}

const UNDONE = ['FAILED', 'CANCELLED', 'REVERSED', 'DISPUTED', 'CHARGEBACK'];

/** A held payment that is retried must not come to look normal, nor one that was later undone. */
export function isTrusted(finalDecision: Decision, lifecycleStatus?: string | null): boolean {
  return finalDecision === 'ALLOW' && !UNDONE.includes(lifecycleStatus ?? '');
}

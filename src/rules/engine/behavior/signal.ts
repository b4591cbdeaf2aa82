import type { Facts, FactValue } from '../facts.js';
import type { Payment } from '../payment.js';

/** Something notable about a payment. Signals explain and make `anomalyScore`; they decide nothing. */
export interface Signal {
  key: string;
  label: string;
  value: FactValue | string[];
  /** 0 to 100. */
  riskPoints: number;
  explanation: string;
}

export type SignalReader = (payment: Payment, facts: Facts) => Signal | undefined;

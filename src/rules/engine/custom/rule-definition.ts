import type { Weighted } from '../scoring.js';
import type { OperatorName } from './operators.js';

export interface Condition {
  field: string;
  operator: OperatorName;
  value: unknown;
  /** For a BVN or NIN: what is compared. `value` then holds only a mask. */
  blindValue?: unknown;
}

export interface VelocityCheck {
  field: string;
  windowSeconds: number;
  maxCount: number;
}

export interface RuleDefinition extends Weighted {
  name: string;
  description: string;
  conditions: Condition[];
  velocityCheck?: VelocityCheck;
}

import type { ChallengeMode } from './scoring.js';

export interface RiskThresholds {
  low: number;
  medium: number;
  high: number;
}

/** The organization's settings that bear on a decision. */
export interface Policy {
  baseCurrency: string;
  timezone: string;
  /** Currency code to the units of base currency that one unit buys. */
  fxRates: Readonly<Record<string, string>>;
  highValueMinor: bigint;
  thresholds: RiskThresholds;
  challenges: ChallengeMode;
}

import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Decision, type RuleAction } from '../platform/database/generated/enums.js';
import { ApiId, ApiInstant, ApiOneOf } from '../platform/http/responses.js';
import type { Signal } from '../rules/engine/behavior/signal.js';
import type { Hit } from '../rules/engine/evaluate.js';
import { ACTIONS } from '../rules/engine/scoring.js';
import { COVERED_CHECKS } from '../screening/hit.js';
import {
  CoverageGap,
  toCoverageGap,
  toWatchlistHit,
  WatchlistHit,
} from '../screening/hit.responses.js';
import type { StoredEvaluation } from './decision/decided-transaction.js';

export const DECISIONS: readonly Decision[] = Object.values(Decision);

const SIGNAL_VALUES = [
  { type: 'string' },
  { type: 'number' },
  { type: 'boolean' },
  { type: 'array', items: { type: 'string' } },
];

export class TriggeredRule implements Hit {
  @ApiProperty({ description: "A control's id, or a custom rule's." }) ruleId!: string;
  @ApiProperty() description!: string;
  @ApiProperty() severity!: number;
  @ApiOneOf(ACTIONS, 'The most that it may cause.') action!: RuleAction;
  @ApiPropertyOptional({ description: 'Its action was taken whatever the thresholds.' })
  binding?: boolean;
  @ApiProperty() name!: string;
  @ApiProperty() family!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ description: 'What was seen, with figures.' }) explanation!: string;
  @ApiPropertyOptional({ type: [String], description: 'The latest payments of the pattern.' })
  transactionIds?: string[];
}

export class BehavioralSignal implements Signal {
  @ApiProperty() key!: string;
  @ApiProperty() label!: string;
  @ApiProperty({ oneOf: SIGNAL_VALUES }) value!: Signal['value'];
  @ApiProperty() riskPoints!: number;
  @ApiProperty() explanation!: string;
}

export class EvaluationResponse {
  @ApiId() transactionId!: string;
  @ApiOneOf(DECISIONS) decision!: Decision;
  @ApiProperty({ minimum: 0, maximum: 100 }) riskScore!: number;
  @ApiProperty({ type: [TriggeredRule] }) triggeredRules!: TriggeredRule[];
  @ApiProperty({ type: [BehavioralSignal] }) behavioralSignals!: BehavioralSignal[];
  @ApiProperty({ minimum: 0, maximum: 100 }) anomalyScore!: number;
  @ApiProperty({ type: [String] }) anomalyReasons!: string[];
  @ApiProperty({ type: [WatchlistHit] }) watchlistHits!: WatchlistHit[];
  @ApiProperty({ type: [CoverageGap], description: 'Screening that had no list to run against.' })
  coverageGaps!: CoverageGap[];
  @ApiInstant() evaluatedAt!: Date;
}

export class ChallengeResponse {
  @ApiId() id!: string;
  @ApiProperty({ example: 'LIVENESS_CHECK' }) type!: string;
  @ApiProperty({ description: 'Keep it on your server: it resolves the challenge.' })
  resolutionSecret!: string;
  @ApiInstant() expiresAt!: string;
}

/** The three extra fields come with a CHALLENGE, and only to the holder of the key. */
export class DecisionResponse extends EvaluationResponse {
  @ApiPropertyOptional() challengeType?: string;
  @ApiPropertyOptional({ description: 'Opens our own check, at `/verify/{token}`.' })
  serviceIdentityToken?: string;
  @ApiPropertyOptional() challenge?: ChallengeResponse;
}

/** Made from stored values alone, so that a repeat gets the same body as the first answer. */
export function toEvaluationResponse(transaction: {
  id: string;
  evaluation: StoredEvaluation;
  evaluatedAt: Date;
}): EvaluationResponse {
  const { decision, riskScore, hits, signals, anomalyScore, screening } = transaction.evaluation;
  return {
    transactionId: transaction.id,
    decision,
    riskScore,
    triggeredRules: hits,
    behavioralSignals: signals,
    anomalyScore,
    anomalyReasons: signals.filter((one) => one.riskPoints > 0).map((one) => one.explanation),
    watchlistHits: screening?.hits.map(toWatchlistHit) ?? [],
    coverageGaps: (screening?.gaps ?? COVERED_CHECKS).map(toCoverageGap),
    evaluatedAt: transaction.evaluatedAt,
  };
}

import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { Decision, type RuleAction } from '../platform/database/generated/enums.js';
import { ApiId, ApiInstant, ApiOneOf } from '../platform/http/responses.js';
import type { Signal } from '../rules/engine/behavior/signal.js';
import type { Evaluation, Hit } from '../rules/engine/evaluate.js';
import { ACTIONS } from '../rules/engine/scoring.js';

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
  @ApiProperty() name!: string;
  @ApiProperty() family!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ description: 'What was seen, with figures.' }) explanation!: string;
}

export class BehavioralSignal implements Signal {
  @ApiProperty() key!: string;
  @ApiProperty() label!: string;
  @ApiProperty({ oneOf: SIGNAL_VALUES }) value!: Signal['value'];
  @ApiProperty() riskPoints!: number;
  @ApiProperty() explanation!: string;
}

export class WatchlistHit {
  @ApiProperty() watchlistId!: string;
  @ApiProperty() listType!: string;
  @ApiProperty() matchType!: string;
  @ApiProperty() matchValue!: string;
  @ApiProperty() riskLevel!: string;
  @ApiProperty() reason!: string;
}

export class EvaluationResponse {
  @ApiId() transactionId!: string;
  @ApiOneOf(DECISIONS) decision!: Decision;
  @ApiProperty({ minimum: 0, maximum: 100 }) riskScore!: number;
  @ApiProperty({ type: [TriggeredRule] }) triggeredRules!: TriggeredRule[];
  @ApiProperty({ type: [BehavioralSignal] }) behavioralSignals!: BehavioralSignal[];
  @ApiProperty({ minimum: 0, maximum: 100 }) anomalyScore!: number;
  @ApiProperty({ type: [String] }) anomalyReasons!: string[];
  @ApiProperty({ type: [WatchlistHit], description: 'Empty: no list is screened.' })
  watchlistHits!: WatchlistHit[];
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
  @ApiPropertyOptional() serviceIdentityToken?: string;
  @ApiPropertyOptional() challenge?: ChallengeResponse;
}

/** Made from stored values alone, so that a repeat gets the same body as the first answer. */
export function toEvaluationResponse(transaction: {
  id: string;
  evaluation: Evaluation;
  evaluatedAt: Date;
}): EvaluationResponse {
  const { decision, riskScore, hits, signals, anomalyScore } = transaction.evaluation;
  return {
    transactionId: transaction.id,
    decision,
    riskScore,
    triggeredRules: hits,
    behavioralSignals: signals,
    anomalyScore,
    anomalyReasons: signals.filter((one) => one.riskPoints > 0).map((one) => one.explanation),
    watchlistHits: [],
    evaluatedAt: transaction.evaluatedAt,
  };
}

import type { Decision } from '../platform/database/generated/enums.js';
import {
  Currency,
  Each,
  Flag,
  ListOf,
  Numeric,
  OneOf,
  OPTIONAL,
  Positive,
  Text,
  textThat,
  uuid,
  Whole,
} from '../platform/http/input/field-types.js';
import { Field } from '../platform/http/input/field.js';
import { ACTIONS } from '../rules/engine/scoring.js';
import { DECISIONS } from '../transactions/evaluation.responses.js';

const MAX_PROMPT_LENGTH = 2_000;
const MAX_SENTENCE_LENGTH = 4_000;
const MAX_FINDINGS = 100;
const SCORE = { min: 0, max: 100 };

export const sentence = textThat(
  `text of at most ${MAX_SENTENCE_LENGTH} characters`,
  (text) => text.length <= MAX_SENTENCE_LENGTH,
);

export class BuildRuleRequest {
  @Text({
    maxLength: MAX_PROMPT_LENGTH,
    example: 'More than 5 transfers over ₦500k from one account in 10 minutes',
  })
  prompt!: string;
}

/** The optional fields are the rest of an evaluation's entry, so that one can be sent as it came. */
export class NarratedRule {
  @Text() ruleId!: string;
  @Text({ maxLength: MAX_SENTENCE_LENGTH }) description!: string;
  @Numeric(SCORE) severity!: number;
  @Text(OPTIONAL) name?: string;
  @Field(sentence, OPTIONAL) explanation?: string;
  @OneOf(ACTIONS, OPTIONAL) action?: string;
  @Flag(OPTIONAL) binding?: boolean;
  @Text(OPTIONAL) family?: string;
  @Whole(OPTIONAL) version?: number;
  @Each(uuid, { ...OPTIONAL, maxItems: MAX_FINDINGS }) transactionIds?: string[];
}

export class NarratedSignal {
  @Text() key!: string;
  @Text({ maxLength: MAX_SENTENCE_LENGTH }) explanation!: string;
  @Numeric() riskPoints!: number;
  @Text(OPTIONAL) label?: string;
  @Field({ schema: { type: Object }, problem: () => undefined }, OPTIONAL) value?: unknown;
}

export class NarrativeRequest {
  @Text() transactionId!: string;
  @Positive() amount!: number;
  @Currency() currency!: string;
  @Text() senderId!: string;
  @Text() receiverId!: string;
  @Text({ example: 'USSD' }) channel!: string;
  @Numeric(SCORE) riskScore!: number;
  @OneOf(DECISIONS) decision!: Decision;
  @ListOf(NarratedRule, { maxItems: MAX_FINDINGS }) triggeredRules!: NarratedRule[];

  @ListOf(NarratedSignal, { ...OPTIONAL, maxItems: MAX_FINDINGS })
  behavioralSignals?: NarratedSignal[];

  @Each(sentence, { ...OPTIONAL, maxItems: MAX_FINDINGS }) anomalyReasons?: string[];
  @Text(OPTIONAL) location?: string;
  @Text(OPTIONAL) ipAddress?: string;
  @Flag(OPTIONAL) isSimulation?: boolean;
}

import { ApiProperty } from '@nestjs/swagger';
import { NarrativeMethod } from '../platform/database/generated/enums.js';
import {
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  MessageResponse,
  SuccessResponse,
} from '../platform/http/responses.js';
import { describeRule } from '../rules/engine/custom/describe-rule.js';
import { RuleResponse, toRuleResponse } from '../rules/rule.responses.js';
import type { WrittenNarrative } from './narratives/narratives.service.js';
import type { Draft } from './rules/rule-drafts.service.js';

const MODEL = 'The language model that was used.';
const FALLBACK_REASON = 'Why the language model was not used, though there is one.';

export class BuiltRuleResponse extends MessageResponse {
  @ApiProperty() rule!: RuleResponse;
  @ApiProperty({ description: 'What the saved conditions do, in plain words.' }) summary!: string;
  @ApiProperty({ type: [String], description: 'The choices that the prompt left open.' })
  assumptions!: string[];
  @ApiOneOf(['model', 'grammar']) method!: 'model' | 'grammar';
  @ApiNullable(String, MODEL) model!: string | null;
  @ApiNullable(String, FALLBACK_REASON) fallbackReason!: string | null;
}

export class NarrativeResponse extends SuccessResponse {
  @ApiProperty({ description: 'Plain text, with an empty line between paragraphs.' })
  narrative!: string;
  @ApiOneOf(Object.values(NarrativeMethod)) method!: NarrativeMethod;
  @ApiNullable(String, MODEL) model!: string | null;
  @ApiNullable(String, FALLBACK_REASON) fallbackReason!: string | null;
  @ApiInstant() generatedAt!: Date;
}

export function toBuiltRuleResponse(draft: Draft): BuiltRuleResponse {
  const reader = draft.model ? 'The language model' : 'The built-in grammar';
  return {
    success: true,
    rule: toRuleResponse(draft.rule),
    message: `${reader} made this draft. Check it, then make it ACTIVE to use it.`,
    summary: describeRule(draft.rule.definition),
    assumptions: draft.assumptions,
    method: draft.model ? 'model' : 'grammar',
    model: draft.model ?? null,
    fallbackReason: draft.fallbackReason ?? null,
  };
}

export function toNarrativeResponse(written: WrittenNarrative): NarrativeResponse {
  return {
    success: true,
    narrative: written.text,
    method: written.method,
    model: written.model,
    fallbackReason: written.fallbackReason ?? null,
    generatedAt: written.createdAt,
  };
}

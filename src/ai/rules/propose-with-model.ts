import { mask } from '../../platform/crypto/mask.js';
import { ApiError, refuseIfAny } from '../../platform/http/api-error.js';
import { Each, Nested, OPTIONAL } from '../../platform/http/input/field-types.js';
import { isRecord } from '../../platform/http/input/field.js';
import { parseInput } from '../../platform/http/input/parse-input.js';
import { checkRule } from '../../rules/engine/custom/check-rule.js';
import type { Policy } from '../../rules/engine/policy.js';
import { CreateRuleRequest } from '../../rules/rule.requests.js';
import { sentence } from '../ai.requests.js';
import { type LanguageModel, ModelFailure } from '../model/language-model.js';
import { parseAnswer } from '../model/parse-answer.js';
import { Placeholders } from '../privacy/placeholders.js';
import { RULE_INSTRUCTIONS } from './model-instructions.js';
import { NotUnderstood } from './not-understood.js';
import type { Proposal } from './proposal.js';

const CODE_FENCE = /^```(?:json)?|```$/g;
/** Eleven digits however they are spaced, with any that stand next to them. */
const BVN_OR_NIN = /\d(?:[\s()-]{0,2}\d){10,}/g;
const SENTENCES = { ...OPTIONAL, maxItems: 20 };

class Answer {
  @Nested(CreateRuleRequest, OPTIONAL) rule?: CreateRuleRequest;
  @Each(sentence, SENTENCES) assumptions?: string[];
  @Each(sentence, SENTENCES) unsupported?: string[];
}

export async function proposeWithModel(
  model: LanguageModel,
  scenario: string,
  { baseCurrency, thresholds }: Policy,
): Promise<Proposal> {
  const placeholders = new Placeholders();
  const data = { scenario: placeholders.inTypedText(scenario), baseCurrency, thresholds };
  const text = await model.answer({ instructions: RULE_INSTRUCTIONS, data });
  const answer = restored(parseAnswer(text.replace(CODE_FENCE, '')), placeholders);
  const { rule, assumptions = [], unsupported = [] } = checked(answer);
  if (unsupported.length > 0) throw new NotUnderstood(unsupported, 'cannot be put in a rule');
  if (!rule) throw ModelFailure.unusable('holds no rule');

  // Conditions on a BVN or NIN are protected when saved, but these two are stored as they are.
  const name = masked(rule.name);
  const description = masked(rule.description);
  return { rule: { ...rule, name, description, action: rule.action ?? 'REVIEW' }, assumptions };
}

function masked(text: string): string {
  return text.replace(BVN_OR_NIN, (number) => mask(number.replace(/\D/g, '')));
}

/** Value by value, so that a restored quotation mark cannot change the JSON around it. */
function restored(value: unknown, placeholders: Placeholders): unknown {
  if (typeof value === 'string') return placeholders.restore(value);
  if (Array.isArray(value)) return value.map((item) => restored(item, placeholders));
  if (!isRecord(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, restored(item, placeholders)]);
  return Object.fromEntries(entries);
}

/** By the same checks as a rule that a person sends. */
function checked(input: unknown): Answer {
  try {
    const answer = parseInput(Answer, input);
    if (answer.rule) refuseIfAny(checkRule(answer.rule));
    return answer;
  } catch (error) {
    throw error instanceof ApiError ? ModelFailure.unusable('is not a valid rule') : error;
  }
}

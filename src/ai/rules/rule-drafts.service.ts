import { Injectable } from '@nestjs/common';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Policy } from '../../rules/engine/policy.js';
import type { StoredRule } from '../../rules/rule.store.js';
import { RulesService } from '../../rules/rules.service.js';
import { Rulesets } from '../../rules/rulesets.js';
import { Vocabulary } from '../../rules/vocabulary/vocabulary.js';
import { type LanguageModel, ModelFailure } from '../model/language-model.js';
import { ModelAccess } from '../model/model-access.js';
import { readScenario } from './grammar/read-scenario.js';
import { NotUnderstood } from './not-understood.js';
import type { Proposal } from './proposal.js';
import { proposeWithModel } from './propose-with-model.js';

const RETRY_AFTER_SECONDS = 30;

export interface Draft {
  rule: StoredRule;
  assumptions: string[];
  /** Absent when the grammar read the scenario. */
  model?: string;
  /** Why the model was not used, though there is one. */
  fallbackReason?: string;
}

/** Makes a draft rule of a scenario: with the model if it answers well, else with the grammar. */
@Injectable()
export class RuleDraftsService {
  constructor(
    private readonly rules: RulesService,
    private readonly rulesets: Rulesets,
    private readonly vocabulary: Vocabulary,
    private readonly models: ModelAccess,
  ) {}

  async draft(actor: Actor, scenario: string): Promise<Draft> {
    const { policy } = await this.rulesets.reload(actor.organizationId);
    try {
      const { result, model, failure } = await this.models.attempt(actor.organizationId, (chosen) =>
        this.withModel(chosen, actor.organizationId, scenario, policy),
      );
      const { rule, assumptions } = result ?? withGrammar(scenario, policy, failure);
      const fallbackReason = failure?.message;
      return { rule: await this.rules.create(actor, rule), assumptions, model, fallbackReason };
    } catch (error) {
      throw error instanceof NotUnderstood ? refusal(error) : error;
    }
  }

  private async withModel(
    model: LanguageModel,
    organizationId: string,
    scenario: string,
    policy: Policy,
  ): Promise<Proposal> {
    const proposal = await proposeWithModel(model, scenario, policy);
    try {
      await this.vocabulary.refuseUnknownLists(organizationId, proposal.rule.conditions ?? []);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      throw ModelFailure.unusable('names an own list that does not exist');
    }
    return proposal;
  }
}

function withGrammar(scenario: string, policy: Policy, failure?: ModelFailure): Proposal {
  try {
    return readScenario(scenario, policy);
  } catch (error) {
    // The model might have understood it, so the fault is not the author's.
    throw failure && error instanceof NotUnderstood ? modelError(failure, error) : error;
  }
}

function refusal({ message }: NotUnderstood): ApiError {
  const detail = `No rule was made. ${message}. Reword the scenario, or build the rule by hand.`;
  const errors = [{ path: 'prompt', message }];
  return new ApiError(400, 'prompt_not_understood', detail, { errors });
}

function modelError(failure: ModelFailure, { message }: NotUnderstood): ApiError {
  const detail = `${failure.message} Without it: ${message}. Try again, or reword the scenario.`;
  return failure.kind === 'unavailable'
    ? new ApiError(503, 'model_unavailable', detail, { retryAfterSeconds: RETRY_AFTER_SECONDS })
    : new ApiError(502, 'model_answer_unusable', detail);
}

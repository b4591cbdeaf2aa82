import { Injectable } from '@nestjs/common';
import { SECOND_MS } from '../../platform/time/durations.js';
import {
  MAX_AGGREGATES,
  MAX_CONDITIONS,
  MAX_DEPTH,
  MAX_GROUP_SIZE,
} from '../engine/custom/check-rule.js';
import { describeRule } from '../engine/custom/describe-rule.js';
import type { RuleLogic } from '../engine/custom/rule-definition.js';
import { MAX_WINDOW_MS } from '../engine/history/metric.js';
import {
  describeField,
  describeFunctions,
  describeOperators,
  FACT_AND_HISTORY_PATHS,
  PAYMENT_PATHS,
} from './describe-fields.js';
import { Vocabulary } from './vocabulary.js';
import type { RulePreview, RuleVocabulary } from './vocabulary.responses.js';

const LIMITS = {
  conditions: MAX_CONDITIONS,
  groupSize: MAX_GROUP_SIZE,
  depth: MAX_DEPTH,
  aggregates: MAX_AGGREGATES,
  windowSeconds: MAX_WINDOW_MS / SECOND_MS,
};

@Injectable()
export class VocabularyService {
  constructor(private readonly vocabulary: Vocabulary) {}

  async describe(organizationId: string): Promise<RuleVocabulary> {
    const { source } = this.vocabulary;
    return {
      fields: PAYMENT_PATHS.map((path) => describeField(path, source)),
      facts: FACT_AND_HISTORY_PATHS.map((path) => describeField(path, source)),
      operators: describeOperators(),
      aggregates: describeFunctions(),
      lists: await source.lists(organizationId),
      limits: LIMITS,
    };
  }

  async preview(organizationId: string, logic: RuleLogic): Promise<RulePreview> {
    await this.vocabulary.refuseIfInvalid(organizationId, logic);
    return { sentence: describeRule(logic) };
  }
}

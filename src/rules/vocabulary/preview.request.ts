import type { RuleAction } from '../../platform/database/generated/enums.js';
import { Numeric, OneOf, OPTIONAL, Text } from '../../platform/http/input/field-types.js';
import { ACTIONS } from '../engine/scoring.js';
import { RuleLogicRequest } from '../rule.requests.js';

/** The body of a rule, which need not have a name yet. */
export class PreviewRuleRequest extends RuleLogicRequest {
  @Text(OPTIONAL) name?: string;
  @Text({ ...OPTIONAL, maxLength: 2000 }) description?: string;
  @Numeric({ ...OPTIONAL, min: 0, max: 100 }) severity?: number;
  @OneOf(ACTIONS, OPTIONAL) action?: RuleAction;
}

import type { CreateRuleRequest } from '../../rules/rule.requests.js';

/** What a scenario was taken to mean. */
export interface Proposal {
  rule: CreateRuleRequest;
  /** The choices that its words left open. */
  assumptions: string[];
}

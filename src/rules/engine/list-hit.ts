import type { RuleAction } from '../../platform/database/generated/enums.js';

/** What the evaluator needs of a screening hit. Screening itself happens before it. */
export interface ListHit {
  listType: 'SANCTIONS' | 'PEP' | 'INTERNAL';
  matchType: string;
  action: RuleAction;
  reason: string;
}

import type { Schemas } from '../../api/client';
import { useOrganization } from '../../api/organization';
import { inWords } from '../../shared/words';

export type Approval = Schemas['RuleApprovalResponse'];

export function describeRequest({ kind, version, fromVersion, ruleStatus }: Approval): string {
  return {
    ACTIVATE: `Activate version ${version}`,
    REVISE: `Replace version ${fromVersion} with ${version}`,
    DEACTIVATE: `Move from active to ${inWords(ruleStatus).toLowerCase()}`,
    DELETE: 'Delete the rule',
  }[kind];
}

/** To follow what a confirmation says of a change to an active rule. */
export function useApprovalNote(): string {
  return useOrganization().data?.requireRuleApproval ? ' A second person must approve first.' : '';
}

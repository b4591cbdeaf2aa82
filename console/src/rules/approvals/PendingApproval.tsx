import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { Details } from '../../shared/Details';
import { Loaded } from '../../shared/Loaded';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { nameOf } from '../../shared/words';
import { Diff } from '../Diff';
import { Answers } from './Answers';
import { type Approval, describeRequest } from './approval';

export function PendingApproval({ ruleId }: { ruleId: string }): ReactNode {
  const query = useRead('get', '/api/v1/rules/approvals', {
    params: { query: { ruleId, status: 'PENDING' } },
  });
  return (
    <Loaded query={query}>
      {({ data: [approval] }) => approval && <Request approval={approval} />}
    </Loaded>
  );
}

function Request({ approval }: { approval: Approval }): ReactNode {
  const { kind, ruleId, fromVersion, version } = approval;
  return (
    <Section
      title="Awaiting approval"
      description="The rule stays as it is, and cannot be changed, until this is answered."
      actions={<Answers approval={approval} />}
    >
      <Text fw={600}>{describeRequest(approval)}</Text>
      <Details
        items={[
          ['Asked by', nameOf(approval.requestedBy)],
          ['Asked', <Time value={approval.requestedAt} />],
          ['Version written by', nameOf(approval.writtenBy)],
        ]}
      />
      {kind === 'REVISE' && <Diff ruleId={ruleId} from={fromVersion} to={version} />}
    </Section>
  );
}

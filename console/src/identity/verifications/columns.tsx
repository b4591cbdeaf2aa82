import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Column } from '../../shared/DataTable';
import { PageLink } from '../../shared/PageLink';
import { Tag } from '../../shared/Tag';
import { Time } from '../../shared/Time';
import { countOf, inWords } from '../../shared/words';
import { EnvironmentTag, RiskTag, StateTag } from '../tags';
import { titleOf, type VerificationItem, verificationPath } from './verification';

export const VERIFICATION_COLUMNS: Column<VerificationItem>[] = [
  {
    title: 'Subject',
    cell: (row) => (
      <>
        <PageLink to={verificationPath(row.id)} display="block" w="fit-content" truncate maw={220}>
          {titleOf(row)}
        </PageLink>
        <Text size="xs" c="dimmed" truncate maw={220}>
          {inWords(row.subjectType)}
          {row.externalRef && ` · ${row.externalRef}`}
        </Text>
      </>
    ),
  },
  { title: 'Environment', cell: (row) => <EnvironmentTag environment={row.environment} /> },
  { title: 'Created', cell: (row) => <Time value={row.createdAt} /> },
  { title: 'Checks', cell: (row) => <ChecksInBrief row={row} /> },
  { title: 'Risk', cell: (row) => <RiskTag score={row.riskScore} level={row.riskLevel} /> },
  { title: 'Status', cell: (row) => <StateTag state={row.status} /> },
  { title: 'Decision', cell: (row) => <StateTag state={row.decision} /> },
];

function ChecksInBrief({ row }: { row: VerificationItem }): ReactNode {
  const passed = row.checks.filter(({ status }) => status === 'passed');
  return (
    <Group gap={6}>
      <span>
        {passed.length} of {countOf(row.checks.length, 'check')} passed
      </span>
      {row.hasSanctionsHit && <Tag tone="bad">Sanctions hit</Tag>}
      {row.onListChange && <Tag>List changed</Tag>}
    </Group>
  );
}

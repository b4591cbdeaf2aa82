import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/client';
import { RiskTag, StateTag } from '../identity/tags';
import { VERIFICATION_COLUMNS } from '../identity/verifications/columns';
import {
  isVerificationId,
  useVerifications,
  verificationPath,
} from '../identity/verifications/verification';
import { type Column, DataTable } from '../shared/DataTable';
import { PagedTable } from '../shared/PagedTable';
import { PageLink } from '../shared/PageLink';
import { usePages } from '../shared/pages';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { ROWS_PER_SECTION, type Subject } from './customer';

interface Props {
  subject: Subject;
}

const RISK_COLUMNS: Column<Schemas['RiskResponse']>[] = [
  { title: 'Time', cell: (row) => <Time value={row.createdAt} /> },
  { title: 'Risk', cell: (row) => <RiskTag score={row.score} level={row.riskLevel} /> },
  { title: 'Recommendation', cell: (row) => <StateTag state={row.decisionRecommendation} /> },
  {
    title: 'Why',
    cell: ({ explanations }) => (
      <Text className="wraps">{explanations.map(({ message }) => message).join(' ') || '–'}</Text>
    ),
  },
  {
    title: 'After',
    cell: ({ sourceId }) =>
      isVerificationId(sourceId) ? (
        <PageLink to={verificationPath(sourceId)} textWrap="nowrap">
          A verification
        </PageLink>
      ) : (
        'An event'
      ),
  },
];

const EVENT_COLUMNS: Column<Schemas['SubjectEventResponse']>[] = [
  { title: 'Time', cell: (row) => <Time value={row.occurredAt} /> },
  { title: 'What happened', cell: (row) => <Text className="wraps">{row.summary}</Text> },
  { title: 'Event', cell: (row) => row.type },
];

export function Verifications({ subject: { subjectId } }: Props): ReactNode {
  const [page, setPage] = useState(1);
  const query = useVerifications({ subjectId, page, pageSize: ROWS_PER_SECTION });
  return (
    <Section title="Verifications">
      <PagedTable
        label="Verifications"
        query={query}
        columns={VERIFICATION_COLUMNS}
        empty="No verifications."
        onPage={setPage}
      />
    </Section>
  );
}

export function RiskHistory({ subject }: Props): ReactNode {
  const [rows, pager] = usePages(subject.riskHistory);
  return (
    <Section title="Risk history" description="Up to the latest 50 assessments.">
      <DataTable
        label="Risk history"
        rows={rows}
        columns={RISK_COLUMNS}
        empty="Not assessed yet."
      />
      {pager}
    </Section>
  );
}

export function ReportedActivity({ subject }: Props): ReactNode {
  const [rows, pager] = usePages(subject.events);
  return (
    <Section title="Reported activity" description="Up to the latest 50 events from your system.">
      <DataTable
        label="Reported activity"
        rows={rows}
        columns={EVENT_COLUMNS}
        empty="Nothing has been reported."
      />
      {pager}
    </Section>
  );
}

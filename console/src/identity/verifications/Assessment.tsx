import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { type Column, DataTable } from '../../shared/DataTable';
import { Details } from '../../shared/Details';
import { Section } from '../../shared/Section';
import { inWords } from '../../shared/words';
import { RiskTag, StateTag } from '../tags';
import type { Verification } from './verification';

const COLUMNS: Column<Schemas['Explanation']>[] = [
  {
    title: 'Reason',
    cell: ({ code, message }) => (
      <div className="wraps">
        <Text fw={500}>{inWords(code)}</Text>
        <Text c="dimmed">{message}</Text>
      </div>
    ),
  },
  { title: 'Weight', align: 'right', cell: ({ weight }) => weight },
];

export function Assessment({ verification }: { verification: Verification }): ReactNode {
  const { decision, riskScore, riskLevel } = verification;
  return (
    <Section title="Assessment">
      <Details
        items={[
          ['Decision', <StateTag state={decision} />],
          ['Risk, of 100', <RiskTag score={riskScore} level={riskLevel} />],
        ]}
      />
      <DataTable
        label="Explanations"
        rows={verification.verification.result.explanations}
        columns={COLUMNS}
        empty="Nothing counts against this subject."
      />
    </Section>
  );
}

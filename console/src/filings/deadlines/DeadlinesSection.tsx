import type { ReactNode } from 'react';
import { type Column, DataTable } from '../../shared/DataTable';
import { Loaded } from '../../shared/Loaded';
import { PageLink } from '../../shared/PageLink';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { KIND_NAMES } from '../filing';
import { Countdown } from './Countdown';
import { type OpenDeadline, pageOf, useDeadlines } from './deadlines';

const COLUMNS: Column<OpenDeadline>[] = [
  { title: 'To do', cell: (one) => <PageLink to={pageOf(one)}>{one.summary}</PageLink> },
  { title: 'Kind', cell: ({ kind }) => KIND_NAMES[kind] },
  { title: 'Due', cell: ({ dueAt }) => <Time value={dueAt} /> },
  { title: 'Time left', align: 'right', cell: (one) => <Countdown deadline={one} /> },
];

export function DeadlinesSection(): ReactNode {
  return (
    <Section title="Deadlines" description="What is still to be generated, submitted or corrected.">
      <Loaded query={useDeadlines()}>
        {({ data }) => (
          <div className="tall-list">
            <DataTable
              label="Open deadlines"
              rows={data}
              columns={COLUMNS}
              empty="Nothing is due."
            />
          </div>
        )}
      </Loaded>
    </Section>
  );
}

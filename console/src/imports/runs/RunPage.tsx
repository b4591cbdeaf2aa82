import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Details } from '../../shared/Details';
import { formatNumber } from '../../shared/format';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { PageLink } from '../../shared/PageLink';
import { Section } from '../../shared/Section';
import { Time } from '../../shared/Time';
import { nameOf } from '../../shared/words';
import { InvalidRows } from '../InvalidRows';
import { RowCounts } from '../RowCounts';
import { RunProgress, RunStatus } from './progress';
import { nameOfRun, type Run, useRun } from './run';
import { RunActions } from './RunActions';

export function RunPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRun(id);
  const known = query.data?.data;
  return (
    <Page
      title={known ? nameOfRun(known) : 'Import'}
      description={known?.sourceLabel ? `Import from ${known.sourceLabel}` : known && 'Import'}
      actions={known && <RunActions run={known} />}
    >
      <Loaded query={query}>
        {({ data: run }) => (
          <>
            <ProgressSection run={run} />
            <RowCounts counts={run} validLabel="Imported" />
            <InvalidRows of={run} />
            <RunDetails run={run} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ProgressSection({ run }: { run: Run }): ReactNode {
  const payments = <PageLink to={`/transactions?importId=${run.id}`}>View payments</PageLink>;
  return (
    <Section title="Progress" actions={run.validRows > 0 && payments}>
      <Group gap="sm">
        <span role="status">
          <RunStatus run={run} />
        </span>
        <RunProgress run={run} />
      </Group>
      {run.failureReason && <Notice tone="bad">{run.failureReason}</Notice>}
      {run.status === 'CANCELED' && (
        <Notice tone="warn">The rows that were imported before it was canceled stay.</Notice>
      )}
    </Section>
  );
}

function RunDetails({ run }: { run: Run }): ReactNode {
  const { maxInvalidRows, duplicateHandling } = run.guardrails;
  return (
    <Section title="Details">
      <Details
        items={[
          ['Flagged payments', formatNumber(run.flaggedRows)],
          ['Started by', nameOf(run.createdBy)],
          ['Started', <Time value={run.createdAt} />],
          ['Ended', run.completedAt && <Time value={run.completedAt} />],
          ['File purged', run.payloadPurgedAt && <Time value={run.payloadPurgedAt} />],
          ['Most invalid rows', maxInvalidRows ?? 'No limit'],
          ['Duplicates', duplicateHandling === 'BLOCK_IMPORT' ? 'Stop the import' : 'Skipped'],
          ['Run ID', run.id],
        ]}
      />
    </Section>
  );
}

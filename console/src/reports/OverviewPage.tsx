import { Button, SimpleGrid } from '@mantine/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFilters } from '../shared/filters';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { BacklogSection } from './BacklogSection';
import { ControlsSection } from './ControlsSection';
import { EmptyPeriod } from './EmptyPeriod';
import { PaymentFigures, WorkFigures } from './KeyFigures';
import { ChannelsSection, DecisionsSection, Unconverted } from './payment-sections';
import { addressOf, OVERVIEW_PATH, queryOf, type SectionProps, useOverview } from './report';
import { ReportFilters } from './ReportFilters';
import { TrendSection } from './TrendSection';
import { formatDays } from './wording';
import './reports.css';

export function OverviewPage(): ReactNode {
  const filters = useFilters();
  const query = queryOf(filters);
  const overview = useOverview(query);
  const summary = overview.data?.report.summary;
  const download = (
    <Button
      component="a"
      href={addressOf(`${OVERVIEW_PATH}/export.csv`, query)}
      download
      variant="default"
      size="xs"
      leftSection={<Download size={14} aria-hidden />}
    >
      Download CSV
    </Button>
  );
  return (
    <Page
      title="Overview"
      description={
        summary && `${formatDays(summary.startDate, summary.endDate)}, in ${summary.timezone}.`
      }
      actions={summary && download}
    >
      <ReportFilters filters={filters} shown={summary} />
      <Loaded query={overview}>{(loaded) => <Sections {...loaded} />}</Loaded>
    </Page>
  );
}

function Sections(props: SectionProps): ReactNode {
  const { summary, charts } = props.report;
  if (summary.transactions === 0) {
    const { alerts, timeToClose, slaBreaches } = summary;
    return (
      <>
        <EmptyPeriod />
        {alerts.alerts + timeToClose.cases.closed + slaBreaches > 0 && <WorkFigures {...props} />}
        {alerts.alerts > 0 && <ControlsSection {...props} />}
        {charts.backlog.length > 0 && <BacklogSection {...props} />}
      </>
    );
  }
  return (
    <>
      <PaymentFigures {...props} />
      <Unconverted summary={summary} />
      <TrendSection {...props} />
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <DecisionsSection {...props} />
        <ChannelsSection {...props} />
      </SimpleGrid>
      <WorkFigures {...props} />
      <ControlsSection {...props} />
      <BacklogSection {...props} />
    </>
  );
}

import { Flex, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { type Alert, isAboutCustomer } from '../alerts/alert';
import { AlertReasons } from '../alerts/AlertReasons';
import { CloseAlertButtons } from '../alerts/CloseAlert';
import { ALERT_COLUMNS } from '../alerts/columns';
import { LatestPayment } from '../alerts/LatestPayment';
import { useRead } from '../api/client';
import { StrButton } from '../filings/str/StrButton';
import { StrNotice } from '../filings/str/StrNotice';
import { HitsSection } from '../screening/hits/HitsSection';
import { matchesOfAlerts } from '../screening/hits/match';
import { DataTable } from '../shared/DataTable';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';
import { Section } from '../shared/Section';
import { countOf } from '../shared/words';
import { Scoring } from '../transactions/Reasons';
import type { Case } from './case';
import { CaseMoves } from './CaseMoves';
import { CaseSummary } from './CaseSummary';
import { CustomerActivity } from './CustomerActivity';
import { Evidence } from './Evidence';
import { Notes } from './Notes';
import { Timeline } from './Timeline';

const REFRESH_MS = 15_000;

export function CasePage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRead(
    'get',
    '/api/v1/cases/{id}',
    { params: { path: { id } } },
    { refetchInterval: REFRESH_MS },
  );
  const known = query.data?.data;
  return (
    <Page
      title={known?.caseReference ?? 'Case'}
      description={known?.title}
      actions={
        known && (
          <>
            <StrButton caseId={known.id} />
            <CaseMoves file={known} />
          </>
        )
      }
    >
      <Loaded query={query}>{({ data }) => <CaseView key={data.id} file={data} />}</Loaded>
    </Page>
  );
}

function CaseView({ file }: { file: Case }): ReactNode {
  const { alerts, linkedAlerts, heldPayments } = file;
  const aboutCustomer = isAboutCustomer(file.alert);
  return (
    <>
      <StrNotice caseId={file.id} />
      {heldPayments > 0 && (
        <Notice tone="warn">
          This case has {countOf(heldPayments, 'held payment')}. Closing it releases or stops
          whatever is still held.
        </Notice>
      )}
      <Section
        title="Alerts"
        description={
          linkedAlerts > alerts.length &&
          `The newest ${alerts.length} of ${linkedAlerts}. An export has them all.`
        }
      >
        <div className="tall-list">
          <DataTable<Alert>
            label="Alerts in this case"
            rows={alerts}
            columns={[
              ...ALERT_COLUMNS,
              file.allowedStatuses.includes('RESOLVED') && {
                title: 'Actions',
                align: 'right',
                cell: (alert) => (
                  <Group gap="xs" justify="end" wrap="nowrap">
                    <CloseAlertButtons alert={alert} />
                  </Group>
                ),
              },
            ]}
          />
        </div>
      </Section>
      <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
        <Stack flex={5} miw={0}>
          <AlertReasons
            alert={file.alert}
            description={
              aboutCustomer
                ? 'A list changed, and now has an entry that matches this customer.'
                : `The reasons below are those of payment ${file.transaction.externalId}, which has the highest score.`
            }
          />
          <HitsSection matches={matchesOfAlerts(alerts)} />
          {aboutCustomer ? (
            <LatestPayment alert={file.alert} />
          ) : (
            <Scoring transaction={file.transaction} />
          )}
          <Timeline events={file.events} />
        </Stack>
        <Stack flex={4} miw={0}>
          <CaseSummary file={file} />
          <Notes file={file} />
          <Evidence file={file} />
        </Stack>
      </Flex>
      <CustomerActivity file={file} />
    </>
  );
}

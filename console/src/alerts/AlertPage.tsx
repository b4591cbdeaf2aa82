import { Flex, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useRead } from '../api/client';
import { FlowSection } from '../flow/FlowSection';
import { HitsSection } from '../screening/hits/HitsSection';
import { matchesOfAlerts } from '../screening/hits/match';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { PaymentDetails } from '../transactions/PaymentDetails';
import { Scoring } from '../transactions/Reasons';
import { RelatedActivity } from '../transactions/RelatedActivity';
import { type Alert, amountOf, customerOf, isAboutCustomer } from './alert';
import { AlertNotices } from './AlertNotices';
import { AlertReasons } from './AlertReasons';
import { AlertWork } from './AlertWork';
import { ClosingButtons, useAlertClosing } from './CloseAlert';
import { LatestPayment } from './LatestPayment';
import { useQueueVisit } from './queue-visit';
import { QueueSteps } from './QueueSteps';

const CLOSING_KEYS = {
  release: { key: 'r', label: 'Release' },
  stop: { key: 's', label: 'Stop' },
  close: { key: 'c', label: 'Close' },
};

export function AlertPage(): ReactNode {
  const { id = '' } = useParams();
  return <OneAlert key={id} id={id} />;
}

function OneAlert({ id }: { id: string }): ReactNode {
  const query = useRead('get', '/api/v1/alerts/{id}', { params: { path: { id } } });
  const known = query.data?.data;
  const visit = useQueueVisit();
  const closing = useAlertClosing(known);
  const keys = closing.intents.map((intent) => ({
    ...CLOSING_KEYS[intent],
    run: () => closing.ask(intent),
  }));
  return (
    <Page {...headingOf(known)} actions={<ClosingButtons {...closing} />}>
      {visit && <QueueSteps id={id} visit={visit} keys={keys} />}
      <Loaded query={query}>{({ data }) => <AlertView alert={data} />}</Loaded>
    </Page>
  );
}

function headingOf(alert: Alert | undefined): { title: string; description?: string } {
  if (!alert) return { title: 'Alert' };
  if (isAboutCustomer(alert)) {
    return {
      title: `Alert on customer ${customerOf(alert)}`,
      description: 'A list changed, and now has an entry that matches this customer.',
    };
  }
  const { senderName, receiverName } = alert.payment;
  return {
    title: `Alert on ${amountOf(alert)}`,
    description: `From ${senderName} to ${receiverName}`,
  };
}

function AlertView({ alert }: { alert: Alert }): ReactNode {
  const id = alert.transactionId;
  const transaction = useRead('get', '/api/v1/transactions/{id}', { params: { path: { id } } });
  const aboutCustomer = isAboutCustomer(alert);
  const gaps = aboutCustomer ? [] : transaction.data?.data.coverageGaps;
  return (
    <>
      <AlertNotices alert={alert} />
      <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
        <Stack flex={5} miw={0}>
          <AlertReasons alert={alert} />
          <HitsSection matches={matchesOfAlerts([alert])} gaps={gaps} />
          {aboutCustomer ? (
            <LatestPayment alert={alert} />
          ) : (
            <Loaded query={transaction}>{({ data }) => <Scoring transaction={data} />}</Loaded>
          )}
        </Stack>
        <Stack flex={3} miw={0}>
          <AlertWork alert={alert} />
          {!aboutCustomer && transaction.data && (
            <PaymentDetails transaction={transaction.data.data} />
          )}
        </Stack>
      </Flex>
      {!aboutCustomer && transaction.data && <FlowSection transaction={transaction.data.data} />}
      <RelatedActivity id={id} />
    </>
  );
}

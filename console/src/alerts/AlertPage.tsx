import { Flex, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useRead } from '../api/client';
import { Loaded } from '../shared/Loaded';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';
import { Section } from '../shared/Section';
import { PaymentDetails } from '../transactions/PaymentDetails';
import { Reasons } from '../transactions/Reasons';
import { RelatedActivity } from '../transactions/RelatedActivity';
import { type Alert, amountOf, describePayment, isHeld } from './alert';
import { AlertWork } from './AlertWork';
import { CloseAlertButtons } from './CloseAlert';

export function AlertPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useRead('get', '/api/v1/alerts/{id}', { params: { path: { id } } });
  const known = query.data?.data;
  return (
    <Page
      title={known ? `Alert on ${amountOf(known)}` : 'Alert'}
      description={known && `From ${known.payment.senderName} to ${known.payment.receiverName}`}
      actions={known && <CloseAlertButtons alert={known} />}
    >
      <Loaded query={query}>{({ data }) => <AlertView key={data.id} alert={data} />}</Loaded>
    </Page>
  );
}

function AlertView({ alert }: { alert: Alert }): ReactNode {
  const id = alert.transactionId;
  const transaction = useRead('get', '/api/v1/transactions/{id}', { params: { path: { id } } });
  return (
    <>
      {isHeld(alert) && (
        <Notice tone="warn">
          {describePayment(alert)} is held until{' '}
          {alert.status === 'ESCALATED' ? 'an admin or a risk lead' : 'an analyst'} releases or
          stops it.
        </Notice>
      )}
      {alert.finalDecision === 'CHALLENGE' && (
        <Notice tone="warn">
          The payment waits for its customer. The alert can be closed once the challenge ends.
        </Notice>
      )}
      <Flex gap="md" direction={{ base: 'column', md: 'row' }}>
        <Stack flex={5} miw={0}>
          <Section title="Why it was raised">
            <Text className="wraps">{alert.narrative}</Text>
          </Section>
          <Loaded query={transaction}>{({ data }) => <Reasons transaction={data} />}</Loaded>
        </Stack>
        <Stack flex={3} miw={0}>
          <AlertWork alert={alert} />
          {transaction.data && <PaymentDetails transaction={transaction.data.data} />}
        </Stack>
      </Flex>
      <RelatedActivity id={id} />
    </>
  );
}

import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { PageLink } from '../shared/PageLink';
import { Section } from '../shared/Section';
import { Time } from '../shared/Time';
import { type Alert, describePayment } from './alert';

/** The payment that an alert about a customer shows as a way into their history. */
export function LatestPayment({ alert }: { alert: Alert }): ReactNode {
  return (
    <Section
      title="Latest payment"
      description="For context only. The alert is about the customer, and closing it neither releases nor stops this payment."
    >
      <Text className="wraps">
        <PageLink to={`/transactions/${alert.transactionId}`} underline="always">
          {alert.payment.externalId}
        </PageLink>
        : {describePayment(alert)}, on <Time value={alert.payment.timestamp} />.
      </Text>
    </Section>
  );
}

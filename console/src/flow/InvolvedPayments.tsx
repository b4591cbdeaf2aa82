import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatMoney, useFormatTime } from '../shared/format';
import { PageLink } from '../shared/PageLink';
import { useFlow } from './flow';

interface Props {
  transactionId: string;
  /** Those that one hit names, which may include the transaction itself. */
  ids: string[] | undefined;
}

export function InvolvedPayments({ transactionId, ids = [] }: Props): ReactNode {
  const others = ids.filter((id) => id !== transactionId);
  return others.length > 0 && <Links transactionId={transactionId} ids={others} />;
}

/** The links work at once, and are named by their amounts when those are known. */
function Links({ transactionId, ids }: Props & { ids: string[] }): ReactNode {
  const payments = useFlow(transactionId).data?.data.payments;
  const formatTime = useFormatTime();
  return (
    <Group gap="0 0.625rem" mt={2} role="group" aria-label="Other payments involved">
      <Text size="xs" c="dimmed">
        With
      </Text>
      {ids.map((id, index) => {
        const payment = payments?.find((one) => one.id === id);
        const title = payment && `${payment.externalId}, ${formatTime(payment.timestamp)}`;
        return (
          <PageLink key={id} to={`/transactions/${id}`} size="xs" lh="1.5rem">
            <span title={title}>
              {payment ? formatMoney(payment.amount, payment.currency) : `payment ${index + 1}`}
            </span>
          </PageLink>
        );
      })}
    </Group>
  );
}

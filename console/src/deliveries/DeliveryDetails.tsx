import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../api/client';
import { useCan } from '../api/me';
import { ActionButton } from '../shared/ActionButton';
import { CopyBlock } from '../shared/CopyBlock';
import { Details } from '../shared/Details';
import { PageLink } from '../shared/PageLink';
import { Time } from '../shared/Time';
import { Attempts } from './Attempts';

export type Delivery = Schemas['Delivery'];

export function DeliveryDetails({ delivery }: { delivery: Delivery }): ReactNode {
  const { id, transactionId, nextAttemptAt } = delivery;
  const replay = (): Promise<unknown> =>
    change(api.POST('/api/v1/orgs/webhook/deliveries/{id}/replay', { params: { path: { id } } }));
  return (
    <Stack>
      <Details
        items={[
          ['Reference', id],
          [
            'Payment',
            transactionId && (
              <PageLink to={`/transactions/${transactionId}`}>See the transaction</PageLink>
            ),
          ],
          ['Next attempt', nextAttemptAt && <Time value={nextAttemptAt} />],
        ]}
      />
      <Attempts attempts={delivery.attempts} />
      <CopyBlock label="Payload" text={JSON.stringify(delivery.payload, null, 2)} />
      {useCan('POST /api/v1/orgs/webhook/deliveries/{id}/replay') && (
        <Stack gap={6}>
          <Text c="dimmed">A replay sends the same payload now, under the same reference.</Text>
          <ActionButton label="Replay" action={replay} />
        </Stack>
      )}
    </Stack>
  );
}

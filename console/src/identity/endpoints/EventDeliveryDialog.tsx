import { Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../../api/client';
import { useCan } from '../../api/me';
import { Attempts } from '../../deliveries/Attempts';
import { ActionButton } from '../../shared/ActionButton';
import { CopyBlock } from '../../shared/CopyBlock';
import { Details } from '../../shared/Details';
import { Time } from '../../shared/Time';
import { StateTag } from '../tags';

export type EventDelivery = Schemas['ConsoleEventDelivery'];

interface Props {
  delivery: EventDelivery;
  isListed: boolean;
  onReplayed: (delivery: EventDelivery) => void;
  onClose: () => void;
}

const REPLAY = '/api/v1/identity/webhooks/deliveries/{id}/replay';

export function EventDeliveryDialog({ delivery, isListed, onReplayed, onClose }: Props): ReactNode {
  const { id, eventId, eventType, status, nextAttemptAt } = delivery;
  const canReplay = useCan(`POST ${REPLAY}`);

  async function replay(): Promise<void> {
    const { data } = await change(api.POST(REPLAY, { params: { path: { id } } }));
    onReplayed(data);
  }

  return (
    <Modal opened onClose={onClose} size="xl" title={<b>{eventType}</b>}>
      <Stack>
        {!isListed && (
          <Text c="dimmed">
            It has left this page of the list, so later attempts do not show here.
          </Text>
        )}
        <Details
          items={[
            ['Event ID', eventId],
            ['Status', <StateTag state={status} />],
            ['Next attempt', nextAttemptAt && <Time value={nextAttemptAt} />],
          ]}
        />
        <Attempts attempts={delivery.attempts} />
        <CopyBlock label="Payload" text={JSON.stringify(delivery.payload, null, 2)} />
        {canReplay && (
          <Stack gap={6}>
            <Text c="dimmed">A replay sends the same payload again, under the same event ID.</Text>
            <ActionButton label="Replay" action={replay} />
          </Stack>
        )}
      </Stack>
    </Modal>
  );
}

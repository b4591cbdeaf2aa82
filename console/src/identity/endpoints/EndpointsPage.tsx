import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../../api/client';
import { useCan } from '../../api/me';
import { Page } from '../../shared/Page';
import { Secret } from '../../shared/Secret';
import { Section } from '../../shared/Section';
import { AddEndpointDialog } from './AddEndpointDialog';
import { EndpointList } from './EndpointList';
import { EventDeliveries } from './EventDeliveries';

export function EndpointsPage(): ReactNode {
  const canAdd = useCan('POST /api/v1/identity/webhooks/endpoints');
  const [isAdding, adding] = useDisclosure();
  const [issued, setIssued] = useState<Schemas['WebhookEndpointWithSecret']>();
  return (
    <Page
      title="Webhook endpoints"
      description="Where identity events are sent. Each endpoint belongs to one environment."
      actions={
        canAdd && (
          <Button size="xs" onClick={adding.open}>
            Add endpoint
          </Button>
        )
      }
    >
      {issued && (
        <Section
          title="Signing secret"
          description={<span className="wraps">For {issued.endpoint.url}</span>}
        >
          <Secret name="signing secret" value={issued.signingSecret} />
        </Section>
      )}
      <EndpointList onSecret={setIssued} />
      <EventDeliveries />
      {isAdding && <AddEndpointDialog onSecret={setIssued} onClose={adding.close} />}
    </Page>
  );
}

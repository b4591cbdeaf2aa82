import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { type Schemas, useRead } from '../api/client';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Secret } from '../shared/Secret';
import { Section } from '../shared/Section';
import { ChannelDialog } from './ChannelDialog';
import { ChannelList } from './ChannelList';
import { DeliveryLog } from './DeliveryLog';

export function ChannelsPage(): ReactNode {
  const settings = useRead('get', '/api/v1/notifications/settings');
  const [isAdding, adding] = useDisclosure();
  const [issued, setIssued] = useState<Schemas['ChannelResponse']>();

  // A save that issues no secret must not take away one that has yet to be copied.
  function showSecret(saved: Schemas['ChannelResponse']): void {
    if (saved.signingSecret) setIssued(saved);
  }

  return (
    <Page
      title="Notification channels"
      description="Where the whole team is told. Messages carry a link, and no customer’s details."
      actions={
        settings.isSuccess && (
          <Button size="xs" onClick={adding.open}>
            Add channel
          </Button>
        )
      }
    >
      {issued && (
        <Section
          title="Signing secret"
          description={<span className="wraps">For {issued.data.name}</span>}
        >
          <Secret name="signing secret" value={issued.signingSecret} />
        </Section>
      )}
      <Loaded query={settings}>
        {({ data: { channels } }) => (
          <>
            <ChannelList channels={channels} onSaved={showSecret} />
            <DeliveryLog channels={channels} />
          </>
        )}
      </Loaded>
      {isAdding && <ChannelDialog onSaved={showSecret} onClose={adding.close} />}
    </Page>
  );
}

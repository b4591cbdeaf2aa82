import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { api, change, type Schemas } from '../../api/client';
import { useCan } from '../../api/me';
import { ConfirmButton } from '../../shared/ConfirmButton';
import { Details } from '../../shared/Details';
import { formatNumber } from '../../shared/format';
import { Section } from '../../shared/Section';
import { Tag } from '../../shared/Tag';
import { Time } from '../../shared/Time';
import { inWords } from '../../shared/words';
import { ConnectDialog } from './ConnectDialog';

interface Props {
  provider: Schemas['ProviderResponse'];
}

export function ProviderSection({ provider }: Props): ReactNode {
  const canManage = useCan('PUT /api/v1/identity/providers/{name}');
  return (
    <Section title={provider.title} actions={canManage && <Actions provider={provider} />}>
      {provider.connected ? (
        <Details
          items={[
            ['Status', <Tag tone="good">Connected</Tag>],
            ['Address', provider.baseUrl],
            ['Timeout', `${formatNumber(provider.timeoutMs)} ms`],
            ['Changed', provider.updatedAt && <Time value={provider.updatedAt} />],
            ['Last outage', <LastOutage provider={provider} />],
          ]}
        />
      ) : (
        <Details items={[['Status', <Tag>Not connected</Tag>]]} />
      )}
    </Section>
  );
}

function LastOutage({ provider: { lastOutage, lastOutageAt } }: Props): ReactNode {
  if (!lastOutage || !lastOutageAt) return 'None since it was changed';
  return (
    <>
      <Tag tone="bad">{inWords(lastOutage)}</Tag> <Time value={lastOutageAt} />
    </>
  );
}

function Actions({ provider }: Props): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  const params = { path: { name: provider.name } };
  return (
    <>
      <Button variant="default" size="xs" onClick={open}>
        {provider.connected ? 'Replace' : 'Connect'}
      </Button>
      {provider.connected && (
        <ConfirmButton
          label="Disconnect"
          question={`Disconnect ${provider.title}?`}
          consequence="Its credentials are deleted. A look-up that no other provider answers gives a coverage gap."
          action={() => change(api.DELETE('/api/v1/identity/providers/{name}', { params }))}
        />
      )}
      {opened && <ConnectDialog provider={provider} onClose={close} />}
    </>
  );
}

import type { ReactNode } from 'react';
import { useCan } from '../api/me';
import { useOrganization } from '../api/organization';
import { Loaded } from '../shared/Loaded';
import { Page } from '../shared/Page';
import { Adapters } from './Adapters';
import { AllowedAddresses } from './AllowedAddresses';
import { IdentityKeys } from './IdentityKeys';
import { IngestionKey } from './IngestionKey';
import { Webhook } from './Webhook';

export function KeysPage(): ReactNode {
  const canSeeIdentityKeys = useCan('GET /api/v1/orgs/identity-keys');
  return (
    <Page title="Keys" description="How your systems and Maigadi recognize each other." narrow>
      <Loaded query={useOrganization()}>
        {(organization) => (
          <>
            <IngestionKey exists={organization.hasApiKey} />
            <AllowedAddresses allowedIps={organization.allowedIps} />
            <Adapters />
            {canSeeIdentityKeys && <IdentityKeys />}
            <Webhook url={organization.webhookUrl} hasSecret={organization.hasWebhookSecret} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

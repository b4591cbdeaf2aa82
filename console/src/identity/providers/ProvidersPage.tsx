import type { ReactNode } from 'react';
import { useRead } from '../../api/client';
import { Loaded } from '../../shared/Loaded';
import { Notice } from '../../shared/Notice';
import { Page } from '../../shared/Page';
import { IdentityKeysLink } from '../IdentityKeysLink';
import { ProviderRoutes } from './ProviderRoutes';
import { ProviderSection } from './ProviderSection';

export function ProvidersPage(): ReactNode {
  return (
    <Page
      title="Providers"
      description="Your own accounts, which answer production checks. The sandbox needs none."
      actions={<IdentityKeysLink />}
      narrow
    >
      <Loaded query={useRead('get', '/api/v1/identity/providers')}>
        {({ data: providers, routes }) => (
          <>
            {!providers.some(({ connected }) => connected) && (
              <Notice tone="warn">
                No provider is connected, so production checks that need a registry give a coverage
                gap.
              </Notice>
            )}
            {providers.map((provider) => (
              <ProviderSection key={provider.name} provider={provider} />
            ))}
            <ProviderRoutes providers={providers} routes={routes} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

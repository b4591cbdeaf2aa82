import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { CardPage } from '../shared/CardPage';
import { Page } from '../shared/Page';
import { PageLink } from '../shared/PageLink';

export function NotFoundPage(): ReactNode {
  return (
    <Page title="Page not found" description="Nothing is at this address." narrow>
      <PageLink to="/transactions">Go to transactions</PageLink>
    </Page>
  );
}

export function CrashPage(): ReactNode {
  return (
    <CardPage title="Something went wrong" description="This page could not be shown.">
      <Button onClick={() => location.reload()}>Reload</Button>
    </CardPage>
  );
}

import { Anchor, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { CardPage } from '../shared/CardPage';
import { Page } from '../shared/Page';

export function NotFoundPage(): ReactNode {
  return (
    <Page title="Page not found" description="Nothing is at this address." narrow>
      <Anchor component={Link} to="/transactions">
        Go to transactions
      </Anchor>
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

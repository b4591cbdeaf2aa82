import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan } from '../api/me';
import { Page } from '../shared/Page';
import { EmailPreferences } from './EmailPreferences';
import { InboxSection } from './InboxSection';

export function NotificationsPage(): ReactNode {
  const canManage = useCan('GET /api/v1/notifications/settings');
  return (
    <Page
      title="Notifications"
      actions={
        canManage && (
          <Button component={Link} to="/notifications/channels" variant="default" size="xs">
            Channels
          </Button>
        )
      }
    >
      <InboxSection />
      <EmailPreferences />
    </Page>
  );
}

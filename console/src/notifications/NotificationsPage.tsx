import type { ReactNode } from 'react';
import { useCan } from '../api/me';
import { LinkButton } from '../shared/LinkButton';
import { Page } from '../shared/Page';
import { EmailPreferences } from './EmailPreferences';
import { InboxSection } from './InboxSection';

export function NotificationsPage(): ReactNode {
  const canManage = useCan('GET /api/v1/notifications/settings');
  return (
    <Page
      title="Notifications"
      actions={canManage && <LinkButton to="/notifications/channels">Channels</LinkButton>}
    >
      <InboxSection />
      <EmailPreferences />
    </Page>
  );
}

import type { ReactNode } from 'react';
import { api, change } from '../api/client';
import { useMe } from '../api/me';
import { ActionButton } from '../shared/ActionButton';
import { useLinkToken } from '../shared/link-token';
import { Notice } from '../shared/Notice';
import { Page } from '../shared/Page';

export function ConfirmEmailPage(): ReactNode {
  const { email, emailVerified } = useMe().user;
  const body = { token: useLinkToken() };
  return (
    <Page title="Confirm your email" description={email} narrow>
      {emailVerified ? (
        <Notice tone="good">Your email is confirmed.</Notice>
      ) : (
        <ActionButton
          label="Confirm this address"
          action={() => change(api.POST('/api/v1/auth/email-confirmation/complete', { body }))}
        />
      )}
    </Page>
  );
}

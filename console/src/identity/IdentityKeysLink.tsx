import type { ReactNode } from 'react';
import { useCan } from '../api/me';
import { LinkButton } from '../shared/LinkButton';

export function IdentityKeysLink(): ReactNode {
  if (!useCan('GET /api/v1/orgs/identity-keys')) return null;
  return <LinkButton to="/keys#identity-keys">Identity keys</LinkButton>;
}

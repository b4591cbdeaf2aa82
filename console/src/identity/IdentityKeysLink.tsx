import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useCan } from '../api/me';

export function IdentityKeysLink(): ReactNode {
  if (!useCan('GET /api/v1/orgs/identity-keys')) return null;
  return (
    <Button component={Link} to="/keys#identity-keys" variant="default" size="xs">
      Identity keys
    </Button>
  );
}

import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router';
import { RequiredMfaPage } from '../account/RequiredMfaPage';
import { hasStatus } from '../api/api-error';
import { useRead } from '../api/client';
import { mayBeLoggedIn, useRestartOnSwitch } from '../api/login-state';
import { MeContext } from '../api/me';
import { Loaded } from '../shared/Loaded';

export function RequireLogin(): ReactNode {
  const { pathname, search } = useLocation();
  const me = useRead('get', '/api/v1/auth/me', {}, { enabled: mayBeLoggedIn() });
  useRestartOnSwitch(me.data?.organization.id);
  if (!mayBeLoggedIn() || hasStatus(me.error, 401)) {
    return <Navigate to="/login" replace state={{ returnTo: pathname + search }} />;
  }
  if (!me.data) {
    return (
      <Box component="main" maw={400} mx="auto" mt="20vh">
        <Loaded query={me}>{() => null}</Loaded>
      </Box>
    );
  }
  return (
    <MeContext value={me.data}>
      {me.data.mfaSetupRequired ? <RequiredMfaPage /> : <Outlet />}
    </MeContext>
  );
}

import { useEffect, useRef } from 'react';
import { useNavigate } from 'react-router';
import { api, queryClient } from './client';

let hasLoginCookie = document.body.dataset.hasLoginCookie === 'true';

export function mayBeLoggedIn(): boolean {
  return hasLoginCookie;
}

/** Opens the console after a login, with nothing left of an earlier one. */
export function useEnter(): (path?: string) => Promise<void> {
  const navigate = useNavigate();
  return async (path = '/') => {
    hasLoginCookie = true;
    queryClient.clear();
    await navigate(path, { replace: true });
  };
}

// These load the page afresh, so that no organization's data stays in memory.

export async function logOut(): Promise<void> {
  await api.POST('/api/v1/auth/logout');
  location.assign('/login');
}

export async function switchOrganization(organizationId: string): Promise<void> {
  await api.POST('/api/v1/auth/switch-organization', { body: { organizationId } });
  location.assign('/');
}

/** Tabs share a login. Once another moves it, this one's forms would save to the wrong place. */
export function useRestartOnSwitch(organizationId: string | undefined): void {
  const firstId = useRef<string>(undefined);
  useEffect(() => {
    firstId.current ??= organizationId;
    if (organizationId && organizationId !== firstId.current) location.assign('/');
  }, [organizationId]);
}

import { createContext, use } from 'react';
import { ROLES_BY_ROUTE } from '../../generated/roles';
import type { Schemas } from './client';

export type Me = Schemas['MeResponse'];
export type Route = keyof typeof ROLES_BY_ROUTE;

export const MeContext = createContext<Me | undefined>(undefined);

export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error('This screen must be inside RequireLogin.');
  return me;
}

/** Whether the member's role may call a route, as the server itself declares. */
export function mayCall(me: Me, route: Route): boolean {
  const roles: readonly string[] = ROLES_BY_ROUTE[route];
  return roles.includes(me.organization.role);
}

export function useCan(route: Route): boolean {
  return mayCall(useMe(), route);
}

export function useIsLead(): boolean {
  return ['ADMIN', 'RISK_LEAD'].includes(useMe().organization.role);
}

import { applyDecorators, createParamDecorator, SetMetadata } from '@nestjs/common';
import { ApiCookieAuth, ApiExtension, ApiSecurity } from '@nestjs/swagger';
import type { Request } from 'express';
import { type Environment, Role } from '../database/generated/enums.js';
import type { Origin } from './origin.js';

const ACCESS = Symbol('access');
export const LOGIN_COOKIE = 'sessionToken';
export const API_KEY_HEADER = 'x-api-key';

export type Credential = 'login' | 'ingestion-key' | 'identity-key';

/** Who may call a route. Any one of the credentials will do, and none means that anyone may. */
export interface Access {
  credentials: readonly Credential[];
  roles: readonly Role[];
  /** Open to a member who has yet to set up the MFA that the organization requires. */
  beforeMfa: boolean;
  /** Pages of other sites may write to it. */
  anyOrigin?: boolean;
}

/** Someone acting for an organization, by key or by login. */
export interface Tenant {
  organizationId: string;
}

/** What the identity API's data belongs to. Nothing of one environment is seen from the other. */
export interface Scope extends Tenant {
  environment: Environment;
}

/** The holder of an identity key. */
export interface KeyHolder extends Scope {
  agent: 'api key';
  origin: Origin;
}

/** The person behind a change. */
export interface Actor extends Tenant {
  userId: string;
  email: string;
  /** Absent on the command line. */
  origin?: Origin;
}

export interface Member extends Actor {
  loginId: string;
  role: Role;
  /** The organization requires MFA and this user has none. */
  mustSetUpMfa: boolean;
  /** For a response that outlasts its request. Asking does not count as activity. */
  isStillAdmitted(): Promise<boolean>;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- how Passport's user is typed
  namespace Express {
    interface User extends Tenant {
      role?: Role;
      mustSetUpMfa?: boolean;
    }
  }
}

const EVERY_ROLE = Object.values(Role);

function allow(
  credentials: Credential[],
  roles: readonly Role[],
  beforeMfa = false,
): MethodDecorator {
  const access: Access = { credentials, roles, beforeMfa };
  const documentation = credentials.map((credential) =>
    credential === 'login' ? ApiCookieAuth(credential) : ApiSecurity(credential),
  );
  if (credentials.includes('login')) documentation.push(ApiExtension('x-roles', roles) as never);
  return applyDecorators(SetMetadata(ACCESS, access), ...documentation);
}

/** The roles that work alerts and cases. */
export const INVESTIGATORS: Role[] = ['ADMIN', 'RISK_LEAD', 'ANALYST'];

/** The roles that answer for the organization's controls. */
export const LEADS: Role[] = ['ADMIN', 'RISK_LEAD'];

export function Public(): MethodDecorator {
  return allow([], []);
}

/** For a route that reads no cookie and whose URL is its credential, so any site may call it. */
export function PublicToAnyOrigin(): MethodDecorator {
  const access: Access = { credentials: [], roles: [], beforeMfa: false, anyOrigin: true };
  return SetMetadata(ACCESS, access);
}

/** With no roles, any member of the organization. */
export function RequireLogin(...roles: Role[]): MethodDecorator {
  return allow(['login'], roles.length > 0 ? roles : EVERY_ROLE);
}

/** For what any member needs in order to set up MFA, or to leave. */
export function RequireLoginEvenWithoutMfa(): MethodDecorator {
  return allow(['login'], EVERY_ROLE, true);
}

export function RequireIngestionKey(): MethodDecorator {
  return allow(['ingestion-key'], []);
}

export function RequireIdentityKey(): MethodDecorator {
  return allow(['identity-key'], []);
}

export function RequireLoginOrIngestionKey(): MethodDecorator {
  return allow(['ingestion-key', 'login'], EVERY_ROLE);
}

export function accessOf(handler: object): Access | undefined {
  return Reflect.getMetadata(ACCESS, handler) as Access | undefined;
}

/** The `Member` by login, the `KeyHolder` by identity key, else the `Tenant`. */
export const Caller = createParamDecorator(
  (_data: unknown, context) => context.switchToHttp().getRequest<Request>().user,
);

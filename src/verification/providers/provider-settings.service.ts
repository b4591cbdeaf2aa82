import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Settings } from '../../platform/config/settings.js';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import { Database } from '../../platform/database/database.js';
import type { ProviderAccount } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { egressProblem } from '../../platform/egress/egress-policy.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError, type FieldError, refuseIfAny } from '../../platform/http/api-error.js';
import { CLIENTS, PROVIDER_NAMES, type ProviderName } from './clients/client-registry.js';
import { type Lookup, LOOKUPS } from './provider.js';
import type { ProviderAccountRequest, ProviderRouteRequest } from './provider.requests.js';

export const DEFAULT_TIMEOUT_MS = 8_000;

const PATH = /^(\/[\w.-]+)+\/?$/;

export interface ProviderSetup {
  accounts: ProviderAccount[];
  routes: Record<Lookup, string[]>;
}

type Credentials = Pick<ProviderAccountRequest, 'secretKey' | 'appId'>;

/** An organization's own provider accounts, and which of them answers what. */
@Injectable()
export class ProviderSettingsService {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
    private readonly audit: Audit,
  ) {}

  async load(organizationId: string): Promise<ProviderSetup> {
    const { providerAccount, providerRoute } = this.database.prisma;
    const chosen = await providerRoute.findMany({ where: { organizationId } });
    const routes = LOOKUPS.map((lookup) => [
      lookup,
      chosen.find((route) => route.lookup === lookup)?.providers ?? offering(lookup),
    ]);
    return {
      accounts: await providerAccount.findMany({ where: { organizationId } }),
      routes: Object.fromEntries(routes) as ProviderSetup['routes'],
    };
  }

  credentialsOf({ organizationId, credentials }: ProviderAccount): Credentials {
    return JSON.parse(this.cipher.decrypt(credentials, context(organizationId))) as Credentials;
  }

  /** The key is given with every change, so that a stored one cannot be sent to a new address. */
  async connect(
    actor: Actor,
    provider: ProviderName,
    request: ProviderAccountRequest,
  ): Promise<void> {
    refuseIfAny([...this.problemsOf(provider, request)]);
    const { organizationId } = actor;
    const { secretKey, appId, paths = {}, timeoutMs = DEFAULT_TIMEOUT_MS } = request;
    const after = {
      baseUrl: request.baseUrl?.replace(/\/+$/, '') || null,
      paths: toJson(paths),
      timeoutMs,
    };
    const credentials = this.cipher.encrypt(
      JSON.stringify({ secretKey, appId }),
      context(organizationId),
    );
    const data = {
      ...after,
      credentials,
      lastOutage: null,
      lastOutageAt: null,
      updatedAt: new Date(),
    };
    await this.database.transaction(async (tx) => {
      const key = { organizationId, provider };
      await tx.providerAccount.upsert({
        where: { organizationId_provider: key },
        create: { ...key, ...data },
        update: data,
      });
      await this.audit.record(tx, actor, {
        action: 'provider.connected',
        target: ['provider', provider],
        after,
      });
    });
  }

  disconnect(actor: Actor, provider: ProviderName): Promise<void> {
    return this.database.transaction(async (tx) => {
      const { count } = await tx.providerAccount.deleteMany({
        where: { organizationId: actor.organizationId, provider },
      });
      if (count > 0)
        await this.audit.record(tx, actor, {
          action: 'provider.disconnected',
          target: ['provider', provider],
        });
    });
  }

  async route(actor: Actor, { lookup, providers: listed }: ProviderRouteRequest): Promise<void> {
    const unable = listed.find((name) => !offering(lookup).includes(name));
    if (unable)
      throw ApiError.invalidField('providers', `names ${unable}, which does not offer ${lookup}`);
    const key = { organizationId: actor.organizationId, lookup };
    const after = { providers: [...new Set(listed)] };
    const before = { providers: (await this.load(actor.organizationId)).routes[lookup] };
    await this.database.transaction(async (tx) => {
      await tx.providerRoute.upsert({
        where: { organizationId_lookup: key },
        create: { ...key, ...after },
        update: after,
      });
      await this.audit.record(tx, actor, {
        action: 'provider.routed',
        target: ['lookup', lookup],
        before,
        after,
      });
    });
  }

  private *problemsOf(
    provider: ProviderName,
    { appId, baseUrl, paths = {} }: ProviderAccountRequest,
  ): Iterable<FieldError> {
    const { needsAppId, defaultPaths, title } = CLIENTS[provider];
    if (needsAppId && !appId) yield { path: 'appId', message: `is required by ${title}` };
    const problem =
      baseUrl &&
      (/[?#]/.test(baseUrl)
        ? 'must have no query or fragment'
        : egressProblem(baseUrl, this.settings.egressAllowHosts));
    if (problem) yield { path: 'baseUrl', message: problem };
    for (const [name, path] of Object.entries(paths)) {
      if (!Object.hasOwn(defaultPaths, name))
        yield { path: `paths.${name}`, message: 'is not among the default paths' };
      else if (typeof path !== 'string' || !PATH.test(path))
        yield { path: `paths.${name}`, message: 'must be a path, such as /api/v1/kyc/nin' };
    }
  }
}

function offering(lookup: Lookup): string[] {
  return PROVIDER_NAMES.filter((name) => CLIENTS[name].lookups.includes(lookup));
}

function context(organizationId: string): FieldContext {
  return { ownerId: organizationId, purpose: 'provider credentials' };
}

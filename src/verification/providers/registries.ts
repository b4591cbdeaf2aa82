import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { ProviderAccount } from '../../platform/database/generated/client.js';
import { EgressClient } from '../../platform/egress/egress-client.js';
import type { Scope } from '../../platform/http/access.js';
import { Log } from '../../platform/logging/log.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { INTEGRATION_FAILED, workEvent } from '../../platform/outbox/work-events.js';
import type { Gap } from '../checks/outcome.js';
import { CLIENTS, type ProviderName } from './clients/client-registry.js';
import { ProviderSettingsService } from './provider-settings.service.js';
import type { Outage } from './provider.js';
import { OUTAGE_WORDS, Registry, type Routing, type Source } from './registry.js';
import { SANDBOX } from './sandbox/sandbox-provider.js';

const SIMULATED: Source = { name: 'sandbox', client: SANDBOX, timeoutMs: 1_000 };
const NO_PROVIDER: Gap = { type: 'no_provider', reason: 'No provider is set up for this check.' };
const ABROAD: Gap = {
  type: 'country_not_supported',
  reason: 'Only Nigerian registries can be asked.',
};

/** Gives a verification its registries. Production never falls back on the simulated ones. */
@Injectable()
export class Registries {
  constructor(
    private readonly database: Database,
    private readonly settings: ProviderSettingsService,
    private readonly egress: EgressClient,
    private readonly log: Log,
    private readonly outbox: Outbox,
  ) {}

  async open(scope: Scope, countryCode: string, deadline: AbortSignal): Promise<Registry> {
    if (countryCode !== 'NG')
      return new Registry({ sourcesFor: () => [], source: () => undefined, gap: ABROAD }, deadline);
    if (scope.environment === 'production')
      return new Registry(await this.routing(scope.organizationId), deadline);
    return new Registry(
      { sourcesFor: () => [SIMULATED], source: () => SIMULATED, gap: NO_PROVIDER },
      deadline,
    );
  }

  private async routing(organizationId: string): Promise<Routing> {
    const { accounts, routes } = await this.settings.load(organizationId);
    const sources = new Map(accounts.map((account) => [account.provider, this.toSource(account)]));
    return {
      sourcesFor: (lookup) => routes[lookup].flatMap((name) => sources.get(name) ?? []),
      source: (name) => sources.get(name),
      gap: NO_PROVIDER,
      onOutage: (provider, outage) => void this.noteOutage(organizationId, provider, outage),
    };
  }

  private toSource(account: ProviderAccount): Source {
    const definition = CLIENTS[account.provider as ProviderName];
    const baseUrl = account.baseUrl ?? definition.defaultBaseUrl;
    const settings = {
      ...this.settings.credentialsOf(account),
      baseUrl,
      paths: account.paths as Record<string, string>,
    };
    return {
      name: account.provider,
      client: definition.create(settings, this.egress),
      timeoutMs: account.timeoutMs,
    };
  }

  /** For the operator's log and the console: failover would otherwise hide a dead key for good. */
  private async noteOutage(
    organizationId: string,
    provider: string,
    outage: Outage,
  ): Promise<void> {
    this.log.warn('A provider gave no answer', { organizationId, provider, outage });
    const failure = workEvent(INTEGRATION_FAILED, {
      integration: `provider:${provider}`,
      summary: `The identity provider ${provider} ${OUTAGE_WORDS[outage]}.`,
      path: '/identity/providers',
    });
    await this.database
      .transaction(async (tx) => {
        await tx.providerAccount.updateMany({
          where: { organizationId, provider },
          data: { lastOutage: outage, lastOutageAt: new Date() },
        });
        await this.outbox.publish(tx, organizationId, failure);
      })
      .catch((error: unknown) => this.log.warn('An outage was not recorded', { error }));
  }
}

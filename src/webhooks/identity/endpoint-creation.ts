import { Injectable } from '@nestjs/common';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { newSigningSecret, openSecret } from '../../orgs/webhook/signing-secrets.js';
import { Audit } from '../../platform/audit/audit.js';
import { Settings } from '../../platform/config/settings.js';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Environment } from '../../platform/database/generated/enums.js';
import { egressProblem } from '../../platform/egress/egress-policy.js';
import type { Scope } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { newId } from '../../platform/http/prefixed-id.js';
import { once } from '../../platform/idempotency/once.js';
import type { WebhookEndpointRequest } from './endpoint.requests.js';
import {
  toEndpointView,
  type WebhookEndpointView,
  type WebhookEndpointWithSecret,
} from './endpoint.responses.js';
import { ENDPOINT_PREFIX } from './ids.js';
import type { WebhookCaller } from './reach.js';

const MAX_ENDPOINTS_PER_ENVIRONMENT = 20;

/** What the idempotency record keeps, and so the secret is still encrypted. */
interface SealedAnswer {
  endpoint: WebhookEndpointView;
  sealedSecret: string;
}

/** Adds an endpoint, once for an idempotency key. */
@Injectable()
export class EndpointCreation {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
    private readonly audit: Audit,
  ) {}

  async create(
    caller: WebhookCaller,
    environment: Environment,
    request: WebhookEndpointRequest,
    key?: string,
  ): Promise<{ created: WebhookEndpointWithSecret; replayed: boolean }> {
    const { organizationId } = caller;
    const { answer, replayed } = await this.database.transaction(async (tx) => {
      await lockOrganization(tx, organizationId);
      const insert = (): Promise<SealedAnswer> => this.insert(tx, caller, environment, request);
      if (!key) return { answer: await insert(), replayed: false };
      const scope = `webhook-endpoints:${environment}`;
      return once(tx, { organizationId, scope, key }, request, insert);
    });
    const { endpoint, sealedSecret } = answer;
    const signingSecret = openSecret(this.cipher, endpoint.id, sealedSecret);
    return { created: { endpoint, signingSecret }, replayed };
  }

  private async insert(
    tx: PrismaTransaction,
    caller: WebhookCaller,
    environment: Environment,
    { url, subscribed_events: subscribedEvents, description }: WebhookEndpointRequest,
  ): Promise<SealedAnswer> {
    const problem = egressProblem(url, this.settings.egressAllowHosts);
    if (problem) throw ApiError.invalidField('url', problem);
    const { organizationId } = caller;
    await requireRoom(tx, { organizationId, environment });

    const id = newId(ENDPOINT_PREFIX);
    const { sealed } = newSigningSecret(this.cipher, id, null);
    const after = { environment, url, subscribedEvents, description: description ?? null };
    const endpoint = await tx.webhookEndpoint.create({
      data: { organizationId, id, ...after, ...sealed, createdAt: new Date() },
    });
    await this.audit.record(tx, caller, {
      action: 'webhook_endpoint.created',
      target: ['webhook_endpoint', id],
      after,
    });
    return { endpoint: toEndpointView(endpoint), sealedSecret: sealed.current };
  }
}

async function requireRoom(tx: PrismaTransaction, scope: Scope): Promise<void> {
  const count = await tx.webhookEndpoint.count({ where: { ...scope, status: { not: 'deleted' } } });
  if (count < MAX_ENDPOINTS_PER_ENVIRONMENT) return;
  const detail = `An environment can have ${MAX_ENDPOINTS_PER_ENVIRONMENT} endpoints. Delete one first.`;
  throw ApiError.conflict('too_many_endpoints', detail);
}

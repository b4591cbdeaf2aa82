import { Injectable } from '@nestjs/common';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { newSigningSecret } from '../../orgs/webhook/signing-secrets.js';
import { Audit } from '../../platform/audit/audit.js';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma, WebhookEndpoint } from '../../platform/database/generated/client.js';
import type { EndpointStatus } from '../../platform/database/generated/enums.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, readPage } from '../../platform/http/paging.js';
import { escapeLike } from '../../platform/text/fold.js';
import { NEWEST_FIRST } from '../delivery-log.js';
import { GIVEN_UP } from '../delivery-states.js';
import type { WebhookEndpointQuery } from './endpoint.requests.js';
import {
  toEndpointView,
  type WebhookEndpointView,
  type WebhookEndpointWithSecret,
} from './endpoint.responses.js';
import { type Reach, reachOf, type WebhookCaller } from './reach.js';

const NOT_DELETED = { not: 'deleted' } as const;

const ACTION_BY_STATUS: Record<EndpointStatus, string> = {
  active: 'webhook_endpoint.activated',
  inactive: 'webhook_endpoint.deactivated',
  deleted: 'webhook_endpoint.deleted',
};

/** Reads and changes the endpoints that identity events go to. */
@Injectable()
export class EndpointsService {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly audit: Audit,
  ) {}

  async list(reach: Reach, query: WebhookEndpointQuery): Promise<Page<WebhookEndpointView>> {
    const { webhookEndpoint } = this.database.prisma;
    const where = {
      ...reach,
      status: query.status ?? NOT_DELETED,
      ...(query.query && mentioning(query.query)),
    };
    const page = await readPage(
      query,
      (range) => webhookEndpoint.findMany({ where, orderBy: NEWEST_FIRST, ...range }),
      () => webhookEndpoint.count({ where }),
    );
    return { ...page, data: page.data.map(toEndpointView) };
  }

  async get(caller: WebhookCaller, id: string): Promise<WebhookEndpointView> {
    return toEndpointView(await find(this.database.prisma, caller, id));
  }

  /** Finds an endpoint, and keeps anyone else from changing it until the commit. */
  async lock(tx: PrismaTransaction, caller: WebhookCaller, id: string): Promise<WebhookEndpoint> {
    await lockOrganization(tx, caller.organizationId);
    return find(tx, caller, id);
  }

  rotateSecret(caller: WebhookCaller, id: string): Promise<WebhookEndpointWithSecret> {
    return this.database.transaction(async (tx) => {
      const endpoint = await this.lock(tx, caller, id);
      const { secret, sealed } = newSigningSecret(this.cipher, id, endpoint);
      await update(tx, endpoint, sealed);
      await this.audit.record(tx, caller, {
        action: 'webhook_endpoint.secret_rotated',
        target: ['webhook_endpoint', id],
      });
      return { endpoint: toEndpointView(endpoint), signingSecret: secret };
    });
  }

  setStatus(
    caller: WebhookCaller,
    id: string,
    status: EndpointStatus,
  ): Promise<WebhookEndpointView> {
    return this.database.transaction(async (tx) => {
      const old = await this.lock(tx, caller, id);
      if (old.status === status) return toEndpointView(old);
      const endpoint = await update(tx, old, { status });
      await rescheduleDeliveries(tx, endpoint);
      await this.audit.record(tx, caller, {
        action: ACTION_BY_STATUS[status],
        target: ['webhook_endpoint', id],
        before: { status: old.status },
        after: { status },
      });
      return toEndpointView(endpoint);
    });
  }
}

async function find(
  tx: PrismaTransaction,
  caller: WebhookCaller,
  id: string,
): Promise<WebhookEndpoint> {
  const endpoint = await tx.webhookEndpoint.findFirst({
    where: { ...reachOf(caller), id, status: NOT_DELETED },
  });
  if (!endpoint) throw ApiError.notFound('endpoint');
  return endpoint;
}

function update(
  tx: PrismaTransaction,
  { organizationId, id }: WebhookEndpoint,
  data: Prisma.WebhookEndpointUpdateInput,
): Promise<WebhookEndpoint> {
  return tx.webhookEndpoint.update({ where: { organizationId_id: { organizationId, id } }, data });
}

async function rescheduleDeliveries(
  tx: PrismaTransaction,
  { organizationId, id: endpointId, status }: WebhookEndpoint,
): Promise<void> {
  if (status === 'active') {
    // What failed before the pause need not wait out its delay.
    await tx.webhookDelivery.updateMany({
      where: { organizationId, endpointId, nextAttemptAt: { gt: new Date() } },
      data: { nextAttemptAt: new Date() },
    });
  } else if (status === 'deleted') {
    // No longer persistent, so that an attempt now under way does not schedule another.
    await tx.webhookDelivery.updateMany({
      where: { organizationId, endpointId, nextAttemptAt: { not: null } },
      data: { ...GIVEN_UP, persistent: false },
    });
  }
}

function mentioning(text: string): Prisma.WebhookEndpointWhereInput {
  const filter = { contains: escapeLike(text), mode: 'insensitive' } as const;
  return { OR: [{ url: filter }, { description: filter }] };
}

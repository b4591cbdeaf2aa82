import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import type { WebhookEndpoint } from '../../platform/database/generated/client.js';
import type { DeliveryStatus } from '../../platform/database/generated/enums.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, readPage } from '../../platform/http/paging.js';
import { newId } from '../../platform/http/prefixed-id.js';
import { type LoggedDelivery, NEWEST_FIRST, WITH_ATTEMPTS } from '../delivery-log.js';
import { dueNow } from '../delivery-states.js';
import { EndpointsService } from './endpoints.service.js';
import type { EndpointDeliveryQuery } from './event-delivery.requests.js';
import { newEventDelivery } from './event-intake.js';
import { toDeliveryUuid } from './ids.js';
import { type Reach, reachOf, type WebhookCaller } from './reach.js';

const include = { ...WITH_ATTEMPTS, endpoint: true } as const;

export type EventDelivery = LoggedDelivery & { eventId: string; endpoint: WebhookEndpoint };

/** The log of identity events' deliveries, and what a person can do from it. */
@Injectable()
export class EventDeliveriesService {
  constructor(
    private readonly database: Database,
    private readonly endpoints: EndpointsService,
    private readonly audit: Audit,
  ) {}

  async list(
    reach: Reach,
    query: EndpointDeliveryQuery,
    endpointId?: string,
  ): Promise<Page<EventDelivery>> {
    const { webhookDelivery } = this.database.prisma;
    const where = {
      organizationId: reach.organizationId,
      endpoint: { is: reach },
      ...(endpointId && { endpointId }),
      ...(query.status && { status: query.status.toUpperCase() as DeliveryStatus }),
    };
    const page = await readPage(
      query,
      (range) => webhookDelivery.findMany({ where, include, orderBy: NEWEST_FIRST, ...range }),
      () => webhookDelivery.count({ where }),
    );
    return page as Page<EventDelivery>;
  }

  async get(caller: WebhookCaller, id: string): Promise<EventDelivery> {
    const { organizationId } = caller;
    const found = await this.database.prisma.webhookDelivery.findFirst({
      where: { organizationId, id: toDeliveryUuid(id), endpoint: { is: reachOf(caller) } },
      include,
    });
    if (!found) throw ApiError.notFound('delivery');
    return found as EventDelivery;
  }

  /** Sends it again now, under the same id. */
  async replay(member: Member, deliveryId: string): Promise<EventDelivery> {
    const { organizationId, id, endpoint } = await this.get(member, deliveryId);
    requireActive(endpoint);
    return this.database.transaction(async (tx) => {
      await this.endpoints.lock(tx, member, endpoint.id);
      const delivery = await tx.webhookDelivery.update({
        where: { organizationId_id: { organizationId, id } },
        data: dueNow(),
        include,
      });
      await this.audit.record(tx, member, {
        action: 'webhook.replayed',
        target: ['delivery', deliveryId],
      });
      return delivery as EventDelivery;
    });
  }

  sendTest(member: Member, endpointId: string): Promise<EventDelivery> {
    return this.database.transaction(async (tx) => {
      const endpoint = await this.endpoints.lock(tx, member, endpointId);
      requireActive(endpoint);
      const test = newEventDelivery(member.organizationId, endpointId, {
        eventId: newId('evt'),
        eventType: 'webhook.test',
        environment: endpoint.environment,
        data: JSON.stringify({ description: 'A test from Maigadi. It is about no one.' }),
        atMs: Date.now(),
      });
      const delivery = await tx.webhookDelivery.create({
        data: { ...test, persistent: false },
        include,
      });
      await this.audit.record(tx, member, {
        action: 'webhook_endpoint.tested',
        target: ['webhook_endpoint', endpointId],
      });
      return delivery as EventDelivery;
    });
  }
}

function requireActive({ status }: WebhookEndpoint): void {
  if (status === 'active') return;
  const detail = `The endpoint is ${status}. Only an active one can be sent to.`;
  throw ApiError.conflict('endpoint_not_active', detail);
}

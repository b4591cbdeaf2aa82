import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { WebhookSettingsService } from '../orgs/webhook/webhook-settings.service.js';
import { Audit } from '../platform/audit/audit.js';
import { Database } from '../platform/database/database.js';
import type { Actor } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { type Page, readPage } from '../platform/http/paging.js';
import { newDelivery } from './delivery-intake.js';
import { type LoggedDelivery, NEWEST_FIRST, WITH_ATTEMPTS } from './delivery-log.js';
import type { DeliveryQuery } from './delivery.requests.js';
import { dueNow } from './delivery-states.js';

/** The log of monitoring callbacks, and what a person can do from it. */
@Injectable()
export class DeliveriesService {
  constructor(
    private readonly database: Database,
    private readonly settings: WebhookSettingsService,
    private readonly audit: Audit,
  ) {}

  list(organizationId: string, query: DeliveryQuery): Promise<Page<LoggedDelivery>> {
    const { webhookDelivery } = this.database.prisma;
    const { status, transactionId } = query;
    const where = {
      organizationId,
      endpointId: null,
      ...(status && { status }),
      ...(transactionId && { subjectId: transactionId }),
    };
    return readPage(
      query,
      (range) =>
        webhookDelivery.findMany({
          where,
          include: WITH_ATTEMPTS,
          orderBy: NEWEST_FIRST,
          ...range,
        }),
      () => webhookDelivery.count({ where }),
    );
  }

  async get(organizationId: string, id: string): Promise<LoggedDelivery> {
    const found = await this.database.prisma.webhookDelivery.findFirst({
      where: { organizationId, id, endpointId: null },
      include: WITH_ATTEMPTS,
    });
    if (!found) throw ApiError.notFound('delivery');
    return found;
  }

  /** Sends it again now, under the same id. */
  async replay(actor: Actor, id: string): Promise<LoggedDelivery> {
    const { organizationId } = actor;
    await this.get(organizationId, id);
    await this.requireEndpoint(organizationId);
    return this.database.transaction(async (tx) => {
      const delivery = await tx.webhookDelivery.update({
        where: { organizationId_id: { organizationId, id } },
        data: dueNow(),
        include: WITH_ATTEMPTS,
      });
      await this.audit.record(tx, actor, { action: 'webhook.replayed', target: ['delivery', id] });
      return delivery;
    });
  }

  async sendTest(actor: Actor): Promise<LoggedDelivery> {
    const { organizationId } = actor;
    await this.requireEndpoint(organizationId);
    const fields = { description: 'A test from Maigadi. It is about no payment.' };
    const test = newDelivery({
      organizationId,
      id: randomUUID(),
      eventType: 'webhook.test',
      fields,
      createdAt: new Date(),
    });
    return this.database.transaction(async (tx) => {
      const delivery = await tx.webhookDelivery.create({
        data: { ...test, persistent: false },
        include: WITH_ATTEMPTS,
      });
      await this.audit.record(tx, actor, {
        action: 'webhook.tested',
        target: ['delivery', test.id],
      });
      return delivery;
    });
  }

  private async requireEndpoint(organizationId: string): Promise<void> {
    if (await this.settings.destinationOf(organizationId)) return;
    throw ApiError.conflict('no_webhook_url', 'Set the webhook URL first.');
  }
}

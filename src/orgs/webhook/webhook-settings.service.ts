import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Settings } from '../../platform/config/settings.js';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import { egressProblem } from '../../platform/egress/egress-policy.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { lockOrganization } from '../organization-lock.js';
import { OrganizationsService } from '../organizations.service.js';

export const WEBHOOK_URL_CHANGED = 'webhook.url_changed';

const OLD_SECRET_SIGNS_MS = DAY_MS;

export interface WebhookEndpoint {
  url: string;
  secrets: string[];
}

/** Where an organization's callbacks go, and the secret that signs them. */
@Injectable()
export class WebhookSettingsService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
    private readonly audit: Audit,
    private readonly outbox: Outbox,
  ) {}

  /** Gives the secret too, if this made the first one. */
  async setUrl(actor: Actor, webhookUrl: string | null): Promise<{ webhookSecret?: string }> {
    const problem = webhookUrl && egressProblem(webhookUrl, this.settings.egressAllowHosts);
    if (problem) throw ApiError.invalidField('webhookUrl', problem);
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      await this.organizations.applyChange(tx, actor, 'webhook.url_changed', () => ({
        webhookUrl,
      }));
      await this.outbox.publish(tx, organizationId, { type: WEBHOOK_URL_CHANGED, payload: {} });
      const hasSecret = await tx.webhookSecret.findUnique({ where: { organizationId } });
      return hasSecret || !webhookUrl ? {} : { webhookSecret: await this.newSecret(tx, actor) };
    });
  }

  /** Undefined while no URL is set. */
  async endpointOf(organizationId: string): Promise<WebhookEndpoint | undefined> {
    const { webhookUrl: url, webhookSecret } =
      await this.database.prisma.organization.findUniqueOrThrow({
        where: { id: organizationId },
        include: { webhookSecret: true },
      });
    if (!url || !webhookSecret) return undefined;
    const { current, previous, rotatedAt } = webhookSecret;
    const oldOneSigns = previous && Date.now() - rotatedAt.getTime() < OLD_SECRET_SIGNS_MS;
    const sealed = oldOneSigns ? [current, previous] : [current];
    return { url, secrets: sealed.map((one) => this.cipher.decrypt(one, context(organizationId))) };
  }

  rotateSecret(actor: Actor): Promise<string> {
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, actor.organizationId);
      return this.newSecret(tx, actor);
    });
  }

  private async newSecret(tx: PrismaTransaction, actor: Actor): Promise<string> {
    const { organizationId } = actor;
    // The form that Standard Webhooks libraries read.
    const secret = `whsec_${randomBytes(32).toString('base64')}`;
    const old = await tx.webhookSecret.findUnique({ where: { organizationId } });
    const current = this.cipher.encrypt(secret, context(organizationId));
    await tx.webhookSecret.upsert({
      where: { organizationId },
      create: { organizationId, current },
      update: { current, previous: old?.current ?? null, rotatedAt: new Date() },
    });
    const action = old ? 'webhook.secret_rotated' : 'webhook.secret_created';
    await this.audit.record(tx, actor, { action, target: ['organization', organizationId] });
    return secret;
  }
}

function context(organizationId: string): FieldContext {
  return { ownerId: organizationId, purpose: 'webhook secret' };
}

import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Settings } from '../../platform/config/settings.js';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import { egressProblem } from '../../platform/egress/egress-policy.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { lockOrganization } from '../organization-lock.js';
import { OrganizationsService } from '../organizations.service.js';
import { newSigningSecret, secretsThatSign } from './signing-secrets.js';

export const WEBHOOK_URL_CHANGED = 'webhook.url_changed';
export const MAX_URL_LENGTH = 2048;

/** Where a delivery goes, and the secrets that sign it. */
export interface Destination {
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
  async destinationOf(organizationId: string): Promise<Destination | undefined> {
    const { webhookUrl: url, webhookSecret } =
      await this.database.prisma.organization.findUniqueOrThrow({
        where: { id: organizationId },
        include: { webhookSecret: true },
      });
    if (!url || !webhookSecret) return undefined;
    return { url, secrets: secretsThatSign(this.cipher, organizationId, webhookSecret) };
  }

  rotateSecret(actor: Actor): Promise<string> {
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, actor.organizationId);
      return this.newSecret(tx, actor);
    });
  }

  private async newSecret(tx: PrismaTransaction, actor: Actor): Promise<string> {
    const { organizationId } = actor;
    const old = await tx.webhookSecret.findUnique({ where: { organizationId } });
    const { secret, sealed } = newSigningSecret(this.cipher, organizationId, old);
    await tx.webhookSecret.upsert({
      where: { organizationId },
      create: { organizationId, ...sealed },
      update: sealed,
    });
    const action = old ? 'webhook.secret_rotated' : 'webhook.secret_created';
    await this.audit.record(tx, actor, { action, target: ['organization', organizationId] });
    return secret;
  }
}

import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Settings } from '../../platform/config/settings.js';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import { egressProblem } from '../../platform/egress/egress-policy.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { lockOrganization } from '../organization-lock.js';
import { OrganizationsService } from '../organizations.service.js';

/** Where an organization's callbacks go, and the secret that signs them. */
@Injectable()
export class WebhookSettingsService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
    private readonly audit: Audit,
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
      const hasSecret = await tx.webhookSecret.findUnique({ where: { organizationId } });
      return hasSecret || !webhookUrl ? {} : { webhookSecret: await this.newSecret(tx, actor) };
    });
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

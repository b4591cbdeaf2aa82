import { Injectable } from '@nestjs/common';
import { secretsThatSign } from '../orgs/webhook/signing-secrets.js';
import {
  type Destination,
  WebhookSettingsService,
} from '../orgs/webhook/webhook-settings.service.js';
import { FieldCipher } from '../platform/crypto/field-cipher.js';
import { Database } from '../platform/database/database.js';
import type { WebhookDelivery } from '../platform/database/generated/client.js';

/** Finds where a delivery goes: to its endpoint, or to the organization's URL for callbacks. */
@Injectable()
export class Destinations {
  constructor(
    private readonly database: Database,
    private readonly settings: WebhookSettingsService,
    private readonly cipher: FieldCipher,
  ) {}

  /** Undefined while there is nowhere to send it. */
  async of({ organizationId, endpointId }: WebhookDelivery): Promise<Destination | undefined> {
    if (endpointId === null) return this.settings.destinationOf(organizationId);
    const endpoint = await this.database.prisma.webhookEndpoint.findFirst({
      where: { organizationId, id: endpointId, status: 'active' },
    });
    if (!endpoint) return undefined;
    return { url: endpoint.url, secrets: secretsThatSign(this.cipher, endpointId, endpoint) };
  }
}

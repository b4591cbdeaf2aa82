import { Injectable } from '@nestjs/common';
import {
  newSigningSecret,
  type SealedSecrets,
  secretsThatSign,
} from '../../orgs/webhook/signing-secrets.js';
import { Settings } from '../../platform/config/settings.js';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import type { NotificationChannel } from '../../platform/database/generated/client.js';
import { egressProblem } from '../../platform/egress/egress-policy.js';
import { ApiError } from '../../platform/http/api-error.js';

/** A channel's URL, which lets anyone post to it, and the secrets that a WEBHOOK channel signs with. */
@Injectable()
export class ChannelSecrets {
  constructor(
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
  ) {}

  /** Refuses a URL that the egress client would. */
  sealUrl(channelId: string, url: string): string {
    const problem = egressProblem(url, this.settings.egressAllowHosts);
    if (problem) throw ApiError.invalidField('config.url', problem);
    return this.cipher.encrypt(url, urlContext(channelId));
  }

  openUrl(channelId: string, sealed: string): string {
    return this.cipher.decrypt(sealed, urlContext(channelId));
  }

  nextSigningSecret(channel: NotificationChannel): { secret: string; sealed: SealedSecrets } {
    return newSigningSecret(this.cipher, channel.id, sealedSecretsOf(channel));
  }

  signingSecrets(channel: NotificationChannel): string[] {
    const sealed = sealedSecretsOf(channel);
    return sealed ? secretsThatSign(this.cipher, channel.id, sealed) : [];
  }
}

function sealedSecretsOf({ signingSecrets }: NotificationChannel): SealedSecrets | null {
  const stored = signingSecrets as
    (Omit<SealedSecrets, 'rotatedAt'> & { rotatedAt: string }) | null;
  return stored && { ...stored, rotatedAt: new Date(stored.rotatedAt) };
}

function urlContext(channelId: string): FieldContext {
  return { ownerId: channelId, purpose: 'channel url' };
}

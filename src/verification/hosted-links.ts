import { Injectable } from '@nestjs/common';
import { Settings } from '../platform/config/settings.js';
import { FieldCipher } from '../platform/crypto/field-cipher.js';
import { type Grant, readGrant, signGrant } from '../platform/crypto/grant-token.js';

const PURPOSE = 'hosted verification';

/** The address at which a person gives the evidence for one verification, and for nothing else. */
@Injectable()
export class HostedLinks {
  constructor(
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
  ) {}

  urlOf(verification: Grant): string {
    return `${this.settings.publicUrl}/verify/${signGrant(this.cipher, PURPOSE, verification)}`;
  }

  read(token: string): Grant | undefined {
    return readGrant(this.cipher, PURPOSE, token);
  }
}

import { Injectable } from '@nestjs/common';
import { FieldCipher, type FieldContext } from '../platform/crypto/field-cipher.js';

/** Encrypts what quotes a file's cells, as the file itself is. */
@Injectable()
export class Sealed {
  constructor(private readonly cipher: FieldCipher) {}

  seal(organizationId: string, value: object): string {
    return this.cipher.encrypt(JSON.stringify(value), context(organizationId));
  }

  open<T>(organizationId: string, sealed: string): T {
    return JSON.parse(this.cipher.decrypt(sealed, context(organizationId))) as T;
  }
}

function context(organizationId: string): FieldContext {
  return { ownerId: organizationId, purpose: 'csv import' };
}

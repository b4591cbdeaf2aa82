import { createHmac } from 'node:crypto';
import { seal, unseal } from './aes-gcm.js';

export interface Keyring {
  /** Every key that has encrypted a field, by id. */
  fieldKeys: ReadonlyMap<string, Buffer>;
  currentKeyId: string;
  indexKey: Buffer;
}

/** Whose value this is and what it is for. The value opens only with the same two. */
export interface FieldContext {
  ownerId: string;
  purpose: string;
}

/** Encrypts single fields, and makes indexes that find them without decrypting. */
export class FieldCipher {
  constructor(private readonly keyring: Keyring) {}

  /** Gives `keyId.sealed`. */
  encrypt(plaintext: string, context: FieldContext): string {
    const keyId = this.keyring.currentKeyId;
    const sealed = seal(this.fieldKey(keyId), Buffer.from(plaintext), label(context));
    return `${keyId}.${sealed.toString('base64url')}`;
  }

  decrypt(ciphertext: string, context: FieldContext): string {
    const [keyId = '', sealed = ''] = ciphertext.split('.');
    return unseal(
      this.fieldKey(keyId),
      Buffer.from(sealed, 'base64url'),
      label(context),
    ).toString();
  }

  /** As `encrypt`, with the sealed part left as bytes. */
  encryptBytes(plaintext: Buffer, context: FieldContext): Buffer {
    const keyId = this.keyring.currentKeyId;
    return Buffer.concat([
      Buffer.from(`${keyId}.`),
      seal(this.fieldKey(keyId), plaintext, label(context)),
    ]);
  }

  decryptBytes(ciphertext: Buffer, context: FieldContext): Buffer {
    const dot = ciphertext.indexOf('.');
    const key = this.fieldKey(ciphertext.subarray(0, dot).toString());
    return unseal(key, ciphertext.subarray(dot + 1), label(context));
  }

  /** Equal for equal values of one owner. Keyed, since a plain hash of 11 digits is guessable. */
  blindIndex(value: string, context: FieldContext): string {
    return createHmac('sha256', this.keyring.indexKey)
      .update(`${label(context)}:${value}`)
      .digest('base64url');
  }

  private fieldKey(keyId: string): Buffer {
    const key = this.keyring.fieldKeys.get(keyId);
    if (!key) throw new Error(`There is no field key ${keyId}.`);
    return key;
  }
}

function label({ ownerId, purpose }: FieldContext): string {
  return `${ownerId}:${purpose}`;
}

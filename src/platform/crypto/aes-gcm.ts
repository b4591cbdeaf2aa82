import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';

const ALGORITHM = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const NONCES_DRAWN_AT_ONCE = 256;

let unusedNonces = Buffer.alloc(0);

/** A call for random bytes costs about the same whatever their number. */
function nextNonce(): Buffer {
  if (unusedNonces.length === 0) unusedNonces = randomBytes(NONCE_BYTES * NONCES_DRAWN_AT_ONCE);
  const nonce = unusedNonces.subarray(0, NONCE_BYTES);
  unusedNonces = unusedNonces.subarray(NONCE_BYTES);
  return nonce;
}

/** `context` is authenticated, so a value copied to another tenant or column does not open. */
export function seal(key: Buffer, plaintext: Buffer, context: string): Buffer {
  const nonce = nextNonce();
  const cipher = createCipheriv(ALGORITHM, key, nonce).setAAD(Buffer.from(context));
  const parts = [nonce, cipher.update(plaintext), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts);
}

/** Throws if the key or context is wrong, or the value was altered. */
export function unseal(key: Buffer, bytes: Buffer, context: string): Buffer {
  const nonce = bytes.subarray(0, NONCE_BYTES);
  const decipher = createDecipheriv(ALGORITHM, key, nonce, { authTagLength: TAG_BYTES })
    .setAAD(Buffer.from(context))
    .setAuthTag(bytes.subarray(-TAG_BYTES));
  const plaintext = decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
  // It checks the tag. In this mode it gives no more bytes, so a large file need not be copied.
  decipher.final();
  return plaintext;
}

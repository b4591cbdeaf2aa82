import type { FieldCipher } from '../crypto/field-cipher.js';
import { fileContext, type FileKey } from './file-key.js';
import type { FileStore } from './file-store.js';

/** Files, which are encrypted before they leave the process. */
export class Storage {
  constructor(
    private readonly store: FileStore,
    private readonly cipher: FieldCipher,
  ) {}

  /** Durable once it resolves. It replaces a file whole or not at all, so it is safe to repeat. */
  async put(key: FileKey, bytes: Buffer): Promise<void> {
    await this.store.write(key, this.cipher.encryptBytes(bytes, fileContext(key)));
  }

  async get(key: FileKey): Promise<Buffer> {
    const sealed = await this.store.read(key);
    if (!sealed) {
      throw new Error(`File ${key.id} is not in ${this.store.place}. Do all instances share it?`);
    }
    return this.cipher.decryptBytes(sealed, fileContext(key));
  }

  /** Does nothing if there is no such file. */
  remove(key: FileKey): Promise<void> {
    return this.store.remove(key);
  }
}

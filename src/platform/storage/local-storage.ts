import path from 'node:path';
import { Injectable } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { FieldCipher } from '../crypto/field-cipher.js';
import { readIfPresent, removeWithDrafts, writeWhole } from './disk.js';
import { fileContext, keyPath } from './file-key.js';
import type { FileKey, Storage } from './storage.js';

/** Encrypted files in the data folder. */
@Injectable()
export class LocalStorage implements Storage {
  constructor(
    private readonly settings: Settings,
    private readonly cipher: FieldCipher,
  ) {}

  async put(key: FileKey, bytes: Buffer): Promise<void> {
    await writeWhole(this.pathOf(key), this.cipher.encryptBytes(bytes, fileContext(key)));
  }

  async get(key: FileKey): Promise<Buffer> {
    const sealed = await readIfPresent(this.pathOf(key));
    if (!sealed) {
      throw new Error(`File ${key.id} is not in DATA_DIR/files. Do all instances share it?`);
    }
    return this.cipher.decryptBytes(sealed, fileContext(key));
  }

  async remove(key: FileKey): Promise<void> {
    await removeWithDrafts(this.pathOf(key));
  }

  private pathOf(key: FileKey): string {
    return path.join(this.settings.filesDir, keyPath(key));
  }
}

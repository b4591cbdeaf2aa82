import fs from 'node:fs/promises';
import path from 'node:path';
import { Injectable } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { FieldCipher, type FieldContext } from '../crypto/field-cipher.js';
import type { FileKey, Storage } from './storage.js';

/** Encrypted files in the data folder. */
@Injectable()
export class LocalStorage implements Storage {
  constructor(
    private readonly settings: Settings,
    private readonly cipher: FieldCipher,
  ) {}

  async put(key: FileKey, bytes: Buffer): Promise<void> {
    const file = this.pathOf(key);
    await fs.mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    await fs.writeFile(file, this.cipher.encryptBytes(bytes, context(key)), {
      mode: 0o600,
      flag: 'wx',
      flush: true,
    });
    // The file's name is durable only once its folder is flushed too.
    const folder = await fs.open(path.dirname(file));
    await folder.sync().finally(() => folder.close());
  }

  async get(key: FileKey): Promise<Buffer> {
    const sealed = await fs.readFile(this.pathOf(key)).catch((cause: unknown) => {
      throw new Error(`File ${key.id} is not in DATA_DIR/files. Do all instances share it?`, {
        cause,
      });
    });
    return this.cipher.decryptBytes(sealed, context(key));
  }

  private pathOf({ organizationId, id }: FileKey): string {
    return path.join(this.settings.dataDir, 'files', organizationId, id);
  }
}

function context({ organizationId, id }: FileKey): FieldContext {
  return { ownerId: organizationId, purpose: `file ${id}` };
}

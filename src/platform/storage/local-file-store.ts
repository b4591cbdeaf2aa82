import path from 'node:path';
import { namesIn, readIfPresent, removeWithDrafts, writeWhole } from './disk.js';
import { type FileKey, keyPath, parseKeyPath } from './file-key.js';
import type { FileStore } from './file-store.js';

export class LocalFileStore implements FileStore {
  readonly place = 'DATA_DIR/files';

  constructor(private readonly folder: string) {}

  async write(key: FileKey, sealed: Buffer): Promise<void> {
    await writeWhole(this.pathOf(key), sealed);
  }

  async read(key: FileKey): Promise<Buffer | undefined> {
    return readIfPresent(this.pathOf(key));
  }

  async remove(key: FileKey): Promise<void> {
    await removeWithDrafts(this.pathOf(key));
  }

  async *list(): AsyncIterable<FileKey> {
    for (const owner of await namesIn(this.folder)) {
      for (const name of await namesIn(path.join(this.folder, owner))) {
        const key = parseKeyPath(`${owner}/${name}`);
        if (key) yield key;
      }
    }
  }

  private pathOf(key: FileKey): string {
    return path.join(this.folder, keyPath(key));
  }
}

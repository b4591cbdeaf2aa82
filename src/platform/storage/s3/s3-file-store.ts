import type { Settings } from '../../config/settings.js';
import { type FileKey, keyPath, parseKeyPath } from '../file-key.js';
import type { FileStore } from '../file-store.js';
import { S3Bucket } from './s3-bucket.js';

const PREFIX = 'files/';

export class S3FileStore implements FileStore {
  readonly place = 'S3_BUCKET';
  private readonly bucket: S3Bucket;

  constructor(settings: Settings) {
    this.bucket = new S3Bucket(settings);
  }

  async write(key: FileKey, sealed: Buffer): Promise<void> {
    await this.bucket.put(PREFIX + keyPath(key), sealed);
  }

  async read(key: FileKey): Promise<Buffer | undefined> {
    return this.bucket.get(PREFIX + keyPath(key));
  }

  async remove(key: FileKey): Promise<void> {
    await this.bucket.remove(PREFIX + keyPath(key));
  }

  async *list(): AsyncIterable<FileKey> {
    for await (const path of this.bucket.list(PREFIX)) {
      const key = parseKeyPath(path.slice(PREFIX.length));
      if (key) yield key;
    }
  }
}

import type { Settings } from '../../config/settings.js';
import type { FieldCipher } from '../../crypto/field-cipher.js';
import { fileContext, keyPath } from '../file-key.js';
import type { FileKey, Storage } from '../storage.js';
import { S3Bucket } from './s3-bucket.js';

/** Files in a bucket, encrypted before they leave the process. */
export class S3Storage implements Storage {
  private readonly bucket: S3Bucket;

  constructor(
    settings: Settings,
    private readonly cipher: FieldCipher,
  ) {
    this.bucket = new S3Bucket(settings);
  }

  async put(key: FileKey, bytes: Buffer): Promise<void> {
    await this.bucket.put(pathOf(key), this.cipher.encryptBytes(bytes, fileContext(key)));
  }

  async get(key: FileKey): Promise<Buffer> {
    const sealed = await this.bucket.get(pathOf(key));
    if (!sealed) throw new Error(`File ${key.id} is not in S3_BUCKET.`);
    return this.cipher.decryptBytes(sealed, fileContext(key));
  }

  async remove(key: FileKey): Promise<void> {
    await this.bucket.remove(pathOf(key));
  }
}

function pathOf(key: FileKey): string {
  return `files/${keyPath(key)}`;
}

import { PutObjectCommand, type S3Client } from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import type { Settings } from '../../config/settings.js';
import { type FileKey, stagingPath } from '../file-key.js';
import {
  type ExpectedUpload,
  MAX_UPLOAD_BYTES,
  type Uploads,
  type UploadTarget,
} from '../uploads.js';
import { S3Bucket } from './s3-bucket.js';
import { createS3Client } from './s3-client.js';

const CHECKSUM_HEADER = 'x-amz-checksum-sha256';

/** Uploads straight to the bucket, which takes only the expected bytes, and only once. */
export class S3Uploads implements Uploads {
  private readonly bucket: S3Bucket;
  /** The host is signed, so URLs are made for the name that callers use. */
  private readonly signer: S3Client;

  constructor(private readonly settings: Settings) {
    this.bucket = new S3Bucket(settings);
    this.signer = createS3Client(settings, settings.s3PublicEndpoint);
  }

  async issue(key: FileKey, expected: ExpectedUpload): Promise<UploadTarget> {
    const { sha256, contentType, expiresAt } = expected;
    const objectKey = stagingPath(key);
    const checksum = Buffer.from(sha256, 'hex').toString('base64');
    const uploadUrl = await this.sign(objectKey, checksum, expiresAt);
    const headers: Record<string, string> = { [CHECKSUM_HEADER]: checksum, 'if-none-match': '*' };
    if (contentType) headers['content-type'] = contentType;
    return { provider: 's3', method: 'PUT', uploadUrl, objectKey, headers, expiresAt };
  }

  async read(key: FileKey): Promise<Buffer | undefined> {
    return this.bucket.get(stagingPath(key), MAX_UPLOAD_BYTES);
  }

  /** An empty object leaves nothing in clear, and still has a further PUT refused by `If-None-Match`. */
  async close(key: FileKey): Promise<void> {
    await this.bucket.put(stagingPath(key), Buffer.alloc(0));
  }

  async discard(key: FileKey): Promise<void> {
    await this.bucket.remove(stagingPath(key));
  }

  private sign(objectKey: string, checksum: string, expiresAt: Date): Promise<string> {
    const command = new PutObjectCommand({
      Bucket: this.settings.s3Bucket,
      Key: objectKey,
      ChecksumSHA256: checksum,
      IfNoneMatch: '*',
    });
    return getSignedUrl(this.signer, command, {
      expiresIn: Math.max(1, Math.ceil((expiresAt.getTime() - Date.now()) / 1000)),
      // Moved into the query, the checksum would not be enforced.
      unhoistableHeaders: new Set([CHECKSUM_HEADER]),
      signableHeaders: new Set(['if-none-match']),
    });
  }
}

import type { FileKey } from './file-key.js';

export interface UploadTarget {
  provider: 'local' | 's3';
  method: 'PUT';
  uploadUrl: string;
  objectKey: string;
  /** To be sent with the upload, as they are. */
  headers: Record<string, string>;
  expiresAt: Date;
}

export interface ExpectedUpload {
  /** Hex. */
  sha256: string;
  contentType?: string;
  expiresAt: Date;
}

export const MAX_UPLOAD_MEGABYTES = 25;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MEGABYTES * 1024 * 1024;

export class UploadTooLarge extends Error {}

/**
 * Where callers put files with a signed, expiring URL. What lands here is trusted with nothing:
 * it is read once, checked, and copied into `Storage`, where no URL can reach it.
 */
export abstract class Uploads {
  abstract issue(key: FileKey, expected: ExpectedUpload): Promise<UploadTarget>;
  /** Undefined if nothing has been uploaded. Rejects with `UploadTooLarge` without reading it all. */
  abstract read(key: FileKey): Promise<Buffer | undefined>;
  /** Has further uploads refused, until `discard`. */
  abstract close(key: FileKey): Promise<void>;
  abstract discard(key: FileKey): Promise<void>;
}

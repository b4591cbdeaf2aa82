import path from 'node:path';
import { Injectable } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { FieldCipher, type FieldContext } from '../crypto/field-cipher.js';
import { ApiError } from '../http/api-error.js';
import { readIfPresent, removeWithDrafts, writeWhole } from './disk.js';
import { type FileKey, stagingPath } from './file-key.js';
import { readUploadToken, signUploadToken } from './upload-token.js';
import type { ExpectedUpload, Uploads, UploadTarget } from './uploads.js';

/** Uploads that the product takes itself, and keeps encrypted in the data folder. */
@Injectable()
export class LocalUploads implements Uploads {
  constructor(
    private readonly settings: Settings,
    private readonly cipher: FieldCipher,
  ) {}

  issue(key: FileKey, { contentType, expiresAt }: ExpectedUpload): Promise<UploadTarget> {
    const token = signUploadToken(this.cipher, { key, expiresAt });
    return Promise.resolve<UploadTarget>({
      provider: 'local',
      method: 'PUT',
      uploadUrl: `${this.settings.publicUrl}/v1/uploads/${token}`,
      objectKey: stagingPath(key),
      headers: contentType ? { 'content-type': contentType } : {},
      expiresAt,
    });
  }

  /** The file that a token may upload now. */
  admit(token: string): FileKey {
    const grant = readUploadToken(this.cipher, token);
    if (!grant) {
      const detail = 'This is not a valid upload URL. Use it exactly as it was given.';
      throw ApiError.forbidden('invalid_upload_target', detail);
    }
    if (grant.expiresAt.getTime() <= Date.now()) {
      const detail = 'This upload URL has expired. Refresh the upload target, and use the new URL.';
      throw ApiError.forbidden('upload_target_expired', detail);
    }
    return grant.key;
  }

  /** Replaces any earlier upload. */
  async stage(key: FileKey, bytes: Buffer): Promise<void> {
    if (await readIfPresent(this.closedMarkOf(key))) {
      throw ApiError.conflict(
        'upload_completed',
        'This upload is complete, and cannot be changed.',
      );
    }
    await writeWhole(this.pathOf(key), this.cipher.encryptBytes(bytes, uploadContext(key)));
  }

  async read(key: FileKey): Promise<Buffer | undefined> {
    const sealed = await readIfPresent(this.pathOf(key));
    return sealed && this.cipher.decryptBytes(sealed, uploadContext(key));
  }

  async close(key: FileKey): Promise<void> {
    await removeWithDrafts(this.pathOf(key));
    await writeWhole(this.closedMarkOf(key), Buffer.from('closed'));
  }

  async discard(key: FileKey): Promise<void> {
    await removeWithDrafts(this.closedMarkOf(key));
    await removeWithDrafts(this.pathOf(key));
  }

  private closedMarkOf(key: FileKey): string {
    return this.pathOf({ ...key, id: `${key.id}-closed` });
  }

  private pathOf(key: FileKey): string {
    return path.join(this.settings.filesDir, stagingPath(key));
  }
}

function uploadContext({ organizationId, id }: FileKey): FieldContext {
  return { ownerId: organizationId, purpose: `upload ${id}` };
}

import type { Provider, Type } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { FieldCipher } from '../crypto/field-cipher.js';
import type { FileStore } from './file-store.js';
import { LocalFileStore } from './local-file-store.js';
import { LocalUploadsController } from './local-uploads.controller.js';
import { LocalUploads } from './local-uploads.js';
import { Storage } from './storage.js';
import { Uploads } from './uploads.js';

interface Wiring {
  providers: Provider[];
  controllers: Type[];
}

/** The AWS SDK is slow to load, so it is imported only where a bucket is used. */
export async function openFileStore(settings: Settings): Promise<FileStore> {
  if (!settings.s3Bucket) return new LocalFileStore(settings.filesDir);
  const { S3FileStore } = await import('./s3/s3-file-store.js');
  return new S3FileStore(settings);
}

const storage: Provider = {
  provide: Storage,
  inject: [Settings, FieldCipher],
  useFactory: async (settings: Settings, cipher: FieldCipher) =>
    new Storage(await openFileStore(settings), cipher),
};

const s3Uploads: Provider = {
  provide: Uploads,
  inject: [Settings],
  useFactory: async (settings: Settings) => {
    const { S3Uploads } = await import('./s3/s3-uploads.js');
    return new S3Uploads(settings);
  },
};

/** Provides `Storage` and `Uploads`, on S3 if there is a bucket. */
export function storageWiring(settings: Settings): Wiring {
  if (settings.s3Bucket) return { providers: [storage, s3Uploads], controllers: [] };
  return {
    providers: [storage, LocalUploads, { provide: Uploads, useExisting: LocalUploads }],
    controllers: [LocalUploadsController],
  };
}

import type { Provider, Type } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { FieldCipher } from '../crypto/field-cipher.js';
import { LocalStorage } from './local-storage.js';
import { LocalUploadsController } from './local-uploads.controller.js';
import { LocalUploads } from './local-uploads.js';
import { Storage } from './storage.js';
import { Uploads } from './uploads.js';

interface Wiring {
  providers: Provider[];
  controllers: Type[];
}

const LOCAL: Wiring = {
  providers: [
    { provide: Storage, useClass: LocalStorage },
    LocalUploads,
    { provide: Uploads, useExisting: LocalUploads },
  ],
  controllers: [LocalUploadsController],
};

// The AWS SDK is slow to load, so these import it only when they are used.
const S3: Wiring = {
  providers: [
    {
      provide: Storage,
      inject: [Settings, FieldCipher],
      useFactory: async (settings: Settings, cipher: FieldCipher) => {
        const { S3Storage } = await import('./s3/s3-storage.js');
        return new S3Storage(settings, cipher);
      },
    },
    {
      provide: Uploads,
      inject: [Settings],
      useFactory: async (settings: Settings) => {
        const { S3Uploads } = await import('./s3/s3-uploads.js');
        return new S3Uploads(settings);
      },
    },
  ],
  controllers: [],
};

/** Provides `Storage` and `Uploads`, on S3 if there is a bucket. */
export function storageWiring(settings: Settings): Wiring {
  return settings.s3Bucket ? S3 : LOCAL;
}

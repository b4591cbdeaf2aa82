import { S3Client } from '@aws-sdk/client-s3';
import type { Settings } from '../../config/settings.js';

const CONNECT_TIMEOUT_MS = 5_000;
const IDLE_TIMEOUT_MS = 30_000;

export function createS3Client(settings: Settings, endpoint = settings.s3Endpoint): S3Client {
  return new S3Client({
    endpoint,
    region: settings.s3Region,
    forcePathStyle: settings.s3ForcePathStyle ?? endpoint !== undefined,
    credentials: {
      accessKeyId: settings.s3AccessKeyId ?? '',
      secretAccessKey: settings.s3SecretAccessKey ?? '',
    },
    // The machine's own AWS configuration must not redirect us, or have a metadata service asked.
    defaultsMode: 'standard',
    ignoreConfiguredEndpointUrls: true,
    // Otherwise a presigned URL carries the checksum of an empty body.
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    requestHandler: { connectionTimeout: CONNECT_TIMEOUT_MS, socketTimeout: IDLE_TIMEOUT_MS },
  });
}

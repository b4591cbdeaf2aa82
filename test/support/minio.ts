import { randomUUID } from 'node:crypto';
import { temporaryFolder } from './product.js';
import { describeWith, freePort, startProgram } from './services.js';

export const describeWithMinio = describeWith('minio');

/** A real S3 server on loopback, with an empty bucket. `settings` point the product at it. */
export async function startMinio() {
  const address = `127.0.0.1:${await freePort()}`;
  const folder = temporaryFolder();
  const settings = {
    S3_BUCKET: 'maigadi',
    S3_ENDPOINT: `http://${address}`,
    S3_ACCESS_KEY_ID: 'maigadi',
    S3_SECRET_ACCESS_KEY: randomUUID(),
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  const stop = await startProgram('minio', {
    args: ['server', '--quiet', '--address', address, `${folder}/objects`],
    env: {
      HOME: folder,
      MINIO_ROOT_USER: settings.S3_ACCESS_KEY_ID,
      MINIO_ROOT_PASSWORD: settings.S3_SECRET_ACCESS_KEY,
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
    },
    checkReady: () => makeBucket(settings),
  });
  return { settings, stop };
}

async function makeBucket(settings) {
  const { CreateBucketCommand, S3Client } = await import('@aws-sdk/client-s3');
  const client = new S3Client({
    endpoint: settings.S3_ENDPOINT,
    region: 'us-east-1',
    forcePathStyle: true,
    defaultsMode: 'standard',
    maxAttempts: 1,
    credentials: {
      accessKeyId: settings.S3_ACCESS_KEY_ID,
      secretAccessKey: settings.S3_SECRET_ACCESS_KEY,
    },
  });
  const command = new CreateBucketCommand({ Bucket: settings.S3_BUCKET });
  await client.send(command).finally(() => client.destroy());
}

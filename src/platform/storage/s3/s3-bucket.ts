import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  PutObjectCommand,
  type S3Client,
} from '@aws-sdk/client-s3';
import type { Settings } from '../../config/settings.js';
import { UploadTooLarge } from '../uploads.js';
import { createS3Client } from './s3-client.js';

const READ_TIMEOUT_MS = 120_000;

/** The objects of the configured bucket, as plain bytes. */
export class S3Bucket {
  private readonly client: S3Client;
  private readonly name: string | undefined;

  constructor(settings: Settings) {
    this.client = createS3Client(settings);
    this.name = settings.s3Bucket;
  }

  async put(path: string, bytes: Buffer): Promise<void> {
    await this.client.send(new PutObjectCommand({ Bucket: this.name, Key: path, Body: bytes }));
  }

  /** Undefined if there is no such object. */
  async get(path: string, maxBytes = Infinity): Promise<Buffer | undefined> {
    const command = new GetObjectCommand({ Bucket: this.name, Key: path });
    const abortSignal = AbortSignal.timeout(READ_TIMEOUT_MS);
    const object = await this.client.send(command, { abortSignal }).catch(ignoreMissing);
    if (!object) return undefined;
    const body = object.Body as Readable;
    if ((object.ContentLength ?? Infinity) > maxBytes) {
      body.destroy();
      throw new UploadTooLarge(`The upload is larger than ${maxBytes} bytes.`);
    }
    return buffer(body);
  }

  async *list(prefix: string): AsyncIterable<string> {
    const query = { Bucket: this.name, Prefix: prefix };
    for await (const page of paginateListObjectsV2({ client: this.client }, query)) {
      yield* (page.Contents ?? []).flatMap(({ Key }) => Key ?? []);
    }
  }

  async remove(path: string): Promise<void> {
    await this.client.send(new DeleteObjectCommand({ Bucket: this.name, Key: path }));
  }
}

function ignoreMissing(error: unknown): undefined {
  if (!(error instanceof NoSuchKey)) throw error;
  return undefined;
}

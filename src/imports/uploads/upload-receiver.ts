import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import type { MulterModuleOptions } from '@nestjs/platform-express';
import type { Request } from 'express';
import type { StorageEngine } from 'multer';
import { Database } from '../../platform/database/database.js';
import type { Tenant } from '../../platform/http/access.js';
import { HOUR_MS, SECOND_MS } from '../../platform/time/durations.js';
import { LiveTraffic } from '../../transactions/decision/live-traffic.js';
import { PayloadFiles, type UploadKey } from './payload-files.js';

const MEGABYTE = 1024 * 1024;
const MAX_FILE_BYTES = 500 * MEGABYTE;
/** Payments wait while a piece is encrypted or decrypted. */
const PIECE_BYTES = MEGABYTE;
const MAX_NAME_LENGTH = 255;
/** After this, the sweep deletes what arrived of a request that was refused or broken off. */
const TIME_TO_ARRIVE_MS = HOUR_MS;
/** Node ends a request that takes five minutes to arrive, so a long upload stops giving way. */
const POLITE_FOR_MS = 20 * SECOND_MS;

/** What `@UploadedFile()` gives. */
export interface ReceivedFile {
  uploadId: string;
  size: number;
}

/** Encrypts an upload piece by piece as it arrives, so it is never whole in memory or plain on disk. */
@Injectable()
export class UploadReceiver implements StorageEngine {
  constructor(
    private readonly database: Database,
    private readonly files: PayloadFiles,
    private readonly traffic: LiveTraffic,
  ) {}

  createMulterOptions(): MulterModuleOptions {
    const limits = { fileSize: MAX_FILE_BYTES, files: 1, fields: 10, fieldSize: 1024 };
    return { storage: this, limits, defParamCharset: 'utf8' };
  }

  _handleFile(
    request: Request,
    file: Express.Multer.File,
    done: (error: unknown, received?: ReceivedFile) => void,
  ): void {
    this.receive(request.user as Tenant, file).then((received) => done(null, received), done);
  }

  _removeFile(_request: Request, _file: Express.Multer.File, done: (error: null) => void): void {
    done(null);
  }

  private async receive(
    { organizationId }: Tenant,
    { originalname, stream }: Express.Multer.File,
  ): Promise<ReceivedFile> {
    const fileName = Array.from(originalname.replace(/[\p{Control}\p{Surrogate}]/gu, ''))
      .slice(0, MAX_NAME_LENGTH)
      .join('');
    const { id: uploadId } = await this.database.prisma.importUpload.create({
      data: { organizationId, fileName, expiresAt: new Date(Date.now() + TIME_TO_ARRIVE_MS) },
    });
    return { uploadId, size: await this.store({ organizationId, uploadId }, stream) };
  }

  private async store(key: UploadKey, stream: Readable): Promise<number> {
    const politeUntilMs = performance.now() + POLITE_FOR_MS;
    let [position, size] = [0, 0];
    for await (const piece of inPieces(stream)) {
      const startMs = performance.now();
      await this.files.put({ ...key, position: position++ }, piece);
      if (startMs < politeUntilMs) await this.traffic.giveWay(startMs);
      size += piece.length;
    }
    return size;
  }
}

async function* inPieces(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    size += chunk.length;
    if (size < PIECE_BYTES) continue;
    yield Buffer.concat(chunks);
    [chunks, size] = [[], 0];
  }
  if (size > 0) yield Buffer.concat(chunks);
}

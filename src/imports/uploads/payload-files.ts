import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Storage } from '../../platform/storage/storage.js';
import { LiveTraffic } from '../../transactions/decision/live-traffic.js';

const REMOVED_PER_STEP = 200;

export interface UploadKey {
  organizationId: string;
  uploadId: string;
}

/** A piece of the upload has a position, and a run's own file has the run's id. */
type NewFile = UploadKey & ({ position: number } | { runId: string });

export function payloadGone(): ApiError {
  return ApiError.conflict('payload_purged', 'The file has been deleted. Upload it again.');
}

/** Every stored byte of an upload passes through here, encrypted, so that a purge misses none. */
@Injectable()
export class PayloadFiles {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly traffic: LiveTraffic,
  ) {}

  /** Gives the file's id. */
  async put(data: NewFile, bytes: Buffer): Promise<string> {
    const { importFile } = this.database.prisma;
    const { organizationId, id } = await importFile.create({ data });
    await this.storage.put({ organizationId, id }, bytes);
    // A purge that ran meanwhile came too early to delete this one.
    const isWanted = { organizationId, id, discarded: false, upload: { purgedAt: null } };
    if ((await importFile.count({ where: isWanted })) === 1) return id;
    await this.remove(organizationId, [id]);
    throw payloadGone();
  }

  async get(organizationId: string, id: string): Promise<Buffer> {
    try {
      return await this.storage.get({ organizationId, id });
    } catch (error) {
      const where = { organizationId, id, discarded: false };
      throw (await this.database.prisma.importFile.count({ where })) === 0 ? payloadGone() : error;
    }
  }

  /** Gives a way to read the uploaded bytes from their start, a piece at a time. */
  async opener({ organizationId, uploadId }: UploadKey): Promise<() => Readable> {
    const pieces = await this.database.prisma.importFile.findMany({
      where: { organizationId, uploadId, runId: null },
      orderBy: { position: 'asc' },
    });
    const ids = pieces.map(({ id }) => id);
    return () => Readable.from(this.read(organizationId, ids), { highWaterMark: 1 });
  }

  /** Marks files for `removeDiscarded`. Without `runId`, all of the upload's. */
  async discard(tx: PrismaTransaction, where: UploadKey & { runId?: string }): Promise<void> {
    await tx.importFile.updateMany({ where, data: { discarded: true } });
  }

  async removeDiscarded(organizationId: string): Promise<void> {
    for (;;) {
      const files = await this.database.prisma.importFile.findMany({
        where: { organizationId, discarded: true },
        take: REMOVED_PER_STEP,
      });
      if (files.length === 0) return;
      await this.remove(
        organizationId,
        files.map(({ id }) => id),
      );
    }
  }

  private async *read(organizationId: string, ids: string[]): AsyncGenerator<Buffer> {
    for (const id of ids) yield await this.traffic.politely(() => this.get(organizationId, id));
  }

  private async remove(organizationId: string, ids: string[]): Promise<void> {
    for (const id of ids) await this.storage.remove({ organizationId, id });
    await this.database.prisma.importFile.deleteMany({
      where: { organizationId, id: { in: ids } },
    });
  }
}

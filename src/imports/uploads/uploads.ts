import type { Readable } from 'node:stream';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { ImportUpload, Prisma } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import type { Guardrails } from '../checking/guardrails.js';
import type { FileLayout } from '../reading/layout/file-layout.js';
import type { ReadingSettings } from '../reading/settings.requests.js';
import { Sealed } from '../sealed.js';
import { PayloadFiles, payloadGone, type UploadKey } from './payload-files.js';

const SWEEP_MS = 30 * SECOND_MS;
const PER_SWEEP = 100;

/** What is known of how to read an upload. */
export interface UploadReading {
  layout: FileLayout;
  suggested: ReadingSettings;
  validated?: ReadingSettings;
}

export interface Upload {
  key: UploadKey;
  sourceLabel: string | null;
  guardrails: Guardrails;
  reading: UploadReading;
  open: () => Readable;
}

type Change = Pick<
  Prisma.ImportUploadUpdateInput,
  'sourceLabel' | 'sizeBytes' | 'guardrails' | 'expiresAt'
>;

/** Keeps uploads until they expire or are purged. */
@Injectable()
export class Uploads implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly files: PayloadFiles,
    private readonly sealed: Sealed,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    const { importUpload, importFile } = this.database.prisma;
    this.scheduler.forEach(SWEEP_MS, 'expire CSV uploads', {
      find: () => importUpload.findMany({ where: hasExpired(), take: PER_SWEEP }),
      handle: ({ organizationId, id }) => this.deleteUnused({ organizationId, uploadId: id }),
    });
    this.scheduler.forEach(SWEEP_MS, 'delete discarded CSV files', {
      find: () => importFile.groupBy({ by: ['organizationId'], where: { discarded: true } }),
      handle: ({ organizationId }) => this.files.removeDiscarded(organizationId),
    });
  }

  async get(organizationId: string, id: string): Promise<Upload> {
    const row = await this.database.prisma.importUpload.findFirst({
      where: { organizationId, id },
    });
    if (row?.purgedAt) throw payloadGone();
    if (!row?.reading || isExpired(row)) {
      throw new ApiError(
        404,
        'not_found',
        'There is no such upload, or it has expired. Upload the file again.',
      );
    }
    const key = { organizationId, uploadId: id };
    return {
      key,
      sourceLabel: row.sourceLabel,
      guardrails: row.guardrails as Guardrails,
      reading: this.sealed.open(organizationId, row.reading),
      open: await this.files.opener(key),
    };
  }

  async save(
    { organizationId, uploadId: id }: UploadKey,
    reading: UploadReading,
    change: Change,
  ): Promise<void> {
    await this.database.prisma.importUpload.updateMany({
      where: { organizationId, id, purgedAt: null },
      data: { ...change, reading: this.sealed.seal(organizationId, reading) },
    });
  }

  /** Stops it from expiring, and locks it against a purge until the commit. */
  async hold(tx: PrismaTransaction, { organizationId, uploadId: id }: UploadKey): Promise<void> {
    const { count } = await tx.importUpload.updateMany({
      where: { organizationId, id, purgedAt: null },
      data: { expiresAt: null },
    });
    if (count === 0) throw payloadGone();
  }

  /** Locks it until the commit. */
  async setExpiry(
    tx: PrismaTransaction,
    { organizationId, uploadId: id }: UploadKey,
    expiresAt: Date | null,
  ): Promise<void> {
    await tx.importUpload.updateMany({ where: { organizationId, id }, data: { expiresAt } });
  }

  /** The bytes go with `PayloadFiles.removeDiscarded`, after the commit. */
  async purge(
    tx: PrismaTransaction,
    key: UploadKey,
    only: Prisma.ImportUploadWhereInput = {},
  ): Promise<void> {
    const { count } = await tx.importUpload.updateMany({
      where: { ...only, organizationId: key.organizationId, id: key.uploadId, purgedAt: null },
      data: { purgedAt: new Date(), reading: null },
    });
    if (count === 0) return;
    await tx.importRun.updateMany({ where: key, data: { plan: null, problems: null } });
    await this.files.discard(tx, key);
  }

  /** Leaves nothing of an upload, unless it has a run. */
  async deleteUnused(key: UploadKey): Promise<void> {
    const { organizationId, uploadId: id } = key;
    await this.database.transaction((tx) => this.purge(tx, key, { expiresAt: { not: null } }));
    await this.files.removeDiscarded(organizationId);
    await this.database.prisma.importUpload.deleteMany({
      where: {
        organizationId,
        id,
        purgedAt: { not: null },
        runs: { none: {} },
        files: { none: {} },
      },
    });
  }
}

function hasExpired(): Prisma.ImportUploadWhereInput {
  return { expiresAt: { lte: new Date() } };
}

function isExpired({ expiresAt }: ImportUpload): boolean {
  return expiresAt !== null && expiresAt <= new Date();
}

import { hash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Audit } from '../../platform/audit/audit.js';
import { Settings } from '../../platform/config/settings.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { findUnstorable } from '../../platform/http/unstorable.js';
import { Storage } from '../../platform/storage/storage.js';
import { getCase } from '../get-case.js';
import { addEntry } from '../timeline.js';
import type { AttachmentRequest } from './evidence.requests.js';
import { type Attachment, toAttachment, type Upload } from './evidence.responses.js';

const MAX_ATTACHMENTS = 500;
const MAX_NAME_LENGTH = 255;
const OUR_FILE_URL = /\/api\/v1\/cases\/[\da-f-]{36}\/files\/([\da-f-]{36})$/;
const include = { file: true, addedBy: true } as const;

export interface EvidenceFile {
  fileName: string;
  contentType: string;
  bytes: Buffer;
}

@Injectable()
export class EvidenceService {
  constructor(
    private readonly database: Database,
    private readonly storage: Storage,
    private readonly settings: Settings,
    private readonly audit: Audit,
  ) {}

  /** The bytes are stored first, so that no row ever names a file that is not there. */
  async upload(actor: Actor, caseId: string, file: EvidenceFile | undefined): Promise<Upload> {
    const { organizationId } = actor;
    await getCase(this.database.prisma, organizationId, caseId);
    const { bytes, ...names } = checkUpload(file);
    const id = randomUUID();
    await this.storage.put({ organizationId, id }, bytes);
    const stored = { id, ...names, sizeBytes: bytes.length, sha256: hash('sha256', bytes) };
    await this.database.transaction(async (tx) => {
      await tx.caseFile.create({ data: { ...stored, organizationId, caseId } });
      await this.audit.record(tx, actor, {
        action: 'case.file_uploaded',
        target: ['case', caseId],
        after: stored,
      });
    });
    return { ...stored, fileUrl: `${this.settings.publicUrl}/api/v1/cases/${caseId}/files/${id}` };
  }

  attach(actor: Actor, caseId: string, request: AttachmentRequest): Promise<Attachment> {
    const { organizationId, userId: addedById } = actor;
    const inCase = { organizationId, caseId };
    return this.database.transaction(async (tx) => {
      await getCase(tx, organizationId, caseId);
      if ((await tx.caseAttachment.count({ where: inCase })) >= MAX_ATTACHMENTS) {
        throw ApiError.conflict(
          'too_many_attachments',
          `A case can have ${MAX_ATTACHMENTS} attachments.`,
        );
      }
      const fileId = await ownFileId(tx, inCase, request.fileUrl);
      const data = { ...inCase, ...request, fileId, addedById, createdAt: new Date() };
      const attachment = toAttachment(await tx.caseAttachment.create({ data, include }));
      const { id, fileName, sha256 } = attachment;
      await addEntry(tx, actor, {
        caseId,
        type: 'attachment_added',
        summary: `Attached ${fileName}.`,
      });
      await this.audit.record(tx, actor, {
        action: 'case.attachment_added',
        target: ['case', caseId],
        after: { id, fileName, sha256 },
      });
      return attachment;
    });
  }

  async list(organizationId: string, caseId: string): Promise<Attachment[]> {
    const where = { organizationId, caseId };
    const all = await this.database.prisma.caseAttachment.findMany({
      where,
      include,
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    });
    return all.map(toAttachment);
  }

  async readAttachment(actor: Actor, caseId: string, id: string): Promise<EvidenceFile> {
    const where = { organizationId: actor.organizationId, caseId, id };
    const attachment = await this.database.prisma.caseAttachment.findFirst({ where });
    if (!attachment) throw ApiError.notFound('attachment');
    const { fileId, fileUrl, fileName } = attachment;
    if (fileId) return { ...(await this.readFile(actor, caseId, fileId)), fileName };
    throw new ApiError(409, 'external_attachment', 'This file is kept elsewhere, at fileUrl.', {
      members: { fileUrl },
    });
  }

  async readFile(actor: Actor, caseId: string, id: string): Promise<EvidenceFile> {
    const { organizationId } = actor;
    const file = await this.database.prisma.caseFile.findFirst({
      where: { organizationId, caseId, id },
    });
    if (!file) throw ApiError.notFound('file');
    const bytes = await this.storage.get({ organizationId, id });
    const { fileName, contentType } = file;
    await this.database.transaction((tx) =>
      this.audit.record(tx, actor, {
        action: 'case.file_downloaded',
        target: ['case', caseId],
        after: { id, fileName },
      }),
    );
    return { fileName, contentType, bytes };
  }
}

function checkUpload(file: EvidenceFile | undefined): EvidenceFile {
  if (!file?.bytes.length)
    throw ApiError.invalidField(
      'file',
      'must be a file that is not empty, sent as multipart/form-data',
    );
  if (file.fileName.length > MAX_NAME_LENGTH || findUnstorable(file.fileName)) {
    throw ApiError.invalidField(
      'file',
      `must have a plain name of at most ${MAX_NAME_LENGTH} characters`,
    );
  }
  const isPlainType = /^[\w.+-]{1,100}\/[\w.+-]{1,100}$/.test(file.contentType);
  return isPlainType ? file : { ...file, contentType: 'application/octet-stream' };
}

/** A URL in the form of ours must name an upload to this very case. */
async function ownFileId(
  tx: PrismaTransaction,
  inCase: { organizationId: string; caseId: string },
  url: string,
): Promise<string | null> {
  const id = OUR_FILE_URL.exec(url)?.[1];
  if (id === undefined) return null;
  const file = isUUID(id) && (await tx.caseFile.findFirst({ where: { ...inCase, id } }));
  if (!file)
    throw ApiError.invalidField('fileUrl', 'must name a file that was uploaded to this case');
  return file.id;
}

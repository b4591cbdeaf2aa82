import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Scope } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { isPrefixedId } from '../platform/http/prefixed-id.js';
import { Storage } from '../platform/storage/storage.js';
import {
  type Evidence,
  type EvidenceCounts,
  EvidenceHook,
  type EvidenceSource,
  type Images,
} from '../verification/evidence.js';
import type { Individual } from '../verification/subject.requests.js';
import { resultOf, type VerificationRecord } from '../verification/verification-record.js';
import { findArtifact, isSafe } from './artifact-record.js';
import { ArtifactStore } from './artifact-store.js';
import { DocumentsService } from './documents/documents.service.js';
import { documentSlot, selfieSlot } from './evidence-slots.js';
import { SealedReadings } from './sealed-readings.js';
import { checkImage } from './true-type.js';

const DATA_URL_START = /^data:[\w/+.-]*;base64,/;
const NOT_BASE64 = /[^\w+/=\s-]/;

/** Gives verifications their evidence. */
@Injectable()
export class KeptEvidence implements EvidenceSource, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly store: ArtifactStore,
    private readonly documents: DocumentsService,
    private readonly readings: SealedReadings,
    private readonly storage: Storage,
    private readonly hook: EvidenceHook,
  ) {}

  onModuleInit(): void {
    this.hook.source = this;
  }

  async resolve(
    scope: Scope,
    { doc_image: document, selfie_image: selfie }: Individual = {},
  ): Promise<Images> {
    return {
      document: document
        ? await this.bytesOf(scope, 'document', document, 'subject.individual.doc_image')
        : undefined,
      selfie: selfie
        ? await this.bytesOf(scope, 'selfie', selfie, 'subject.individual.selfie_image')
        : undefined,
    };
  }

  async attach(verification: VerificationRecord, { document, selfie }: Images): Promise<void> {
    if (document) await this.documents.add(verification, document);
    if (selfie) await this.store.add(verification, 'selfie_image', selfie);
  }

  /** Read in the order opposite to that of writing, so that nothing is seen without what it rests on. */
  async read({
    organizationId,
    id: verificationId,
    checks,
  }: VerificationRecord): Promise<Evidence> {
    const { capture, identityDocument, artifact } = this.database.prisma;
    const where = { organizationId, verificationId };
    const captured = await capture.findFirst({
      where: { organizationId, ownerId: verificationId },
    });
    const documents = await identityDocument.findMany({ where, orderBy: { createdAt: 'desc' } });
    const uploaded = await artifact.findMany({
      where: { ...where, uploadedAt: { not: null } },
      orderBy: { uploadedAt: 'desc' },
    });
    const files = uploaded.map((one) => ({ ...one, readings: this.readings.open(one) }));
    const withFiles = documents.flatMap((document) =>
      files.filter(({ id }) => id === document.artifactId).map((file) => ({ ...document, file })),
    );
    // What one check has judged, the others must judge too.
    const judged = checks.map((check) => resultOf(check).outcome.documentArtifactId).find(Boolean);
    const current = withFiles.filter(
      ({ side, file }) => side === 'back' || file.id === (judged ?? file.id),
    );
    const live = captured?.liveness === 'passed' ? captured.artifactId : null;
    return {
      document: documentSlot(current),
      portrait: current.find(({ side }) => side === 'front')?.file.readings?.faces.face,
      selfie: selfieSlot(
        files.filter(({ id, type }) => type === 'selfie_image' && id === (live ?? id)),
      ),
      liveness: {
        status: captured?.liveness ?? 'unstarted',
        problem: captured?.problem ?? undefined,
        artifactId: captured?.artifactId ?? undefined,
      },
    };
  }

  async count(
    db: PrismaTransaction,
    { organizationId, id: verificationId }: VerificationRecord,
  ): Promise<EvidenceCounts> {
    const where = { organizationId, verificationId };
    const artifacts = await db.artifact.findMany({
      where,
      select: { status: true, scanStatus: true },
    });
    const documents = await db.identityDocument.findMany({ where, select: { status: true } });
    return {
      artifact_count: artifacts.length,
      document_count: documents.length,
      pending_artifact_scans: artifacts.filter(
        ({ status, scanStatus }) =>
          status !== 'deleted' && ['pending', 'error'].includes(scanStatus),
      ).length,
      pending_document_processing: documents.filter(({ status }) => status === 'received').length,
    };
  }

  private async bytesOf(
    scope: Scope,
    kind: keyof Images,
    text: string,
    path: string,
  ): Promise<Buffer> {
    const bytes = isPrefixedId('art', text)
      ? await this.earlierFile(scope, text, path)
      : fromBase64(text, path);
    await checkImage(kind, bytes, path);
    return bytes;
  }

  private async earlierFile(scope: Scope, id: string, path: string): Promise<Buffer> {
    const artifact = await findArtifact(this.database.prisma, scope, id);
    if (!artifact || !isSafe(artifact))
      throw ApiError.invalidField(path, 'must name an artifact that was scanned and is clean');
    return this.storage.get(artifact);
  }
}

function fromBase64(text: string, path: string): Buffer {
  const encoded = text.replace(DATA_URL_START, '');
  if (NOT_BASE64.test(encoded))
    throw ApiError.invalidField(path, 'must be base64, or the id of an artifact');
  return Buffer.from(encoded, 'base64');
}

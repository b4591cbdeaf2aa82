import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Scope, Tenant } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { newId } from '../../platform/http/prefixed-id.js';
import { type KeyedCall, keyedFor } from '../../platform/idempotency/keyed-call.js';
import { once } from '../../platform/idempotency/once.js';
import { SubjectsService } from '../../subjects/subjects.service.js';
import { wake } from '../../verification/evidence.js';
import {
  getVerification,
  type VerificationRecord,
} from '../../verification/verification-record.js';
import { ArtifactStore, refuseIfExpired } from '../artifact-store.js';
import type { DocumentRequest } from '../artifact.requests.js';
import { toJob } from '../artifact.responses.js';
import { Jobs } from '../jobs/jobs.js';
import { SealedReadings } from '../sealed-readings.js';
import { documentTypeFor, trueTypeOf } from '../true-type.js';
import {
  type DocumentResponse,
  type DocumentSubmission,
  toDocument,
} from './document.responses.js';

const MAX_PER_VERIFICATION = 50;

@Injectable()
export class DocumentsService {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly store: ArtifactStore,
    private readonly readings: SealedReadings,
    private readonly jobs: Jobs,
  ) {}

  async submit(
    call: KeyedCall,
    verificationId: string,
    request: DocumentRequest,
  ): Promise<{ answer: DocumentSubmission; replayed: boolean }> {
    const verification = await getVerification(this.database.prisma, call.caller, {
      id: verificationId,
    });
    // A plain hash of the request would let the number be searched for.
    const fingerprinted = {
      ...request,
      document_number: this.readings.numberIndex(
        verification.organizationId,
        request.document_number,
      ),
    };
    return this.database.transaction(async (tx) => {
      await this.subjects.lock(tx, verification, verification.subjectId);
      return once(tx, keyedFor(call, verificationId), fingerprinted, async () => {
        refuseIfExpired(verification);
        if (request.artifact_id) await checkArtifact(tx, verification, request.artifact_id);
        return this.create(tx, verification, request);
      });
    });
  }

  /** For a file that came in a request. */
  async add(
    verification: VerificationRecord,
    bytes: Buffer,
    declared: Partial<DocumentRequest> = {},
  ): Promise<void> {
    const type = documentTypeFor(await trueTypeOf(bytes));
    await this.store.add(verification, type, bytes, (tx, { id }) =>
      this.create(tx, verification, { ...declared, artifact_id: id }),
    );
  }

  async list(viewer: Tenant | Scope, verificationId: string): Promise<DocumentResponse[]> {
    const { prisma } = this.database;
    const { organizationId } = await getVerification(prisma, viewer, { id: verificationId });
    const documents = await prisma.identityDocument.findMany({
      where: { organizationId, verificationId },
      include: { artifact: true },
      orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    });
    return documents.map((document) =>
      toDocument(document, this.readings.open(document.artifact)?.document),
    );
  }

  private async create(
    tx: PrismaTransaction,
    verification: VerificationRecord,
    request: Partial<DocumentRequest>,
  ): Promise<DocumentSubmission> {
    const { organizationId, id: verificationId } = verification;
    if (
      (await tx.identityDocument.count({ where: { organizationId, verificationId } })) >=
      MAX_PER_VERIFICATION
    ) {
      throw ApiError.conflict(
        'too_many_documents',
        `A verification takes ${MAX_PER_VERIFICATION} documents. Start a new one.`,
      );
    }
    const artifactId = request.artifact_id || null;
    const document = await tx.identityDocument.create({
      data: {
        organizationId,
        verificationId,
        artifactId,
        id: newId('doc'),
        type: request.document_type ?? null,
        countryCode: request.country_code ?? null,
        side: request.side ?? 'front',
        declaredNumber: this.readings.numberIndex(organizationId, request.document_number),
      },
    });
    const job = await this.jobs.add(tx, {
      organizationId,
      type: 'document_analysis',
      artifactId,
      documentId: document.id,
    });
    await wake(tx, organizationId, verificationId);
    return { document: toDocument(document), job: toJob(job) };
  }
}

async function checkArtifact(
  tx: PrismaTransaction,
  { organizationId, id: verificationId }: VerificationRecord,
  id: string,
): Promise<void> {
  const artifact = await tx.artifact.findFirst({ where: { organizationId, verificationId, id } });
  if (!artifact)
    throw ApiError.invalidField('artifact_id', 'must be an artifact of this verification');
  if (!artifact.type.startsWith('document_'))
    throw ApiError.invalidField('artifact_id', 'must be a document_image or a document_pdf');
  if (artifact.status === 'registered')
    throw ApiError.conflict('upload_missing', "Complete the artifact's upload first.");
  if (artifact.status === 'quarantined' || artifact.status === 'deleted') {
    throw ApiError.conflict(
      `artifact_${artifact.status}`,
      `This artifact is ${artifact.status}. Upload another.`,
    );
  }
}

import { Injectable } from '@nestjs/common';
import { Settings } from '../platform/config/settings.js';
import { Database } from '../platform/database/database.js';
import type { Artifact } from '../platform/database/generated/client.js';
import type { Scope } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { newId } from '../platform/http/prefixed-id.js';
import { type KeyedCall, keyedFor } from '../platform/idempotency/keyed-call.js';
import { once } from '../platform/idempotency/once.js';
import { Storage } from '../platform/storage/storage.js';
import {
  MAX_UPLOAD_MEGABYTES,
  Uploads,
  type UploadTarget,
  UploadTooLarge,
} from '../platform/storage/uploads.js';
import { SECOND_MS } from '../platform/time/durations.js';
import { parseInstant } from '../platform/time/instants.js';
import { SubjectsService } from '../subjects/subjects.service.js';
import { getVerification, keyOf } from '../verification/verification-record.js';
import { getArtifact } from './artifact-record.js';
import { ArtifactStore, refuseIfExpired } from './artifact-store.js';
import type { ArtifactRequest, CompletionRequest } from './artifact.requests.js';
import {
  type ArtifactResponse,
  type ArtifactWithTarget,
  type JobResponse,
  toArtifact,
  toJob,
} from './artifact.responses.js';
import { checkDeclaredType, checkUpload } from './check-upload.js';

/** Files that callers upload themselves. */
@Injectable()
export class ArtifactsService {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly store: ArtifactStore,
    private readonly uploads: Uploads,
    private readonly storage: Storage,
    private readonly settings: Settings,
  ) {}

  async register(
    call: KeyedCall,
    verificationId: string,
    request: ArtifactRequest,
  ): Promise<{ answer: ArtifactWithTarget; replayed: boolean }> {
    const verification = await getVerification(this.database.prisma, call.caller, {
      id: verificationId,
    });
    checkDeclaredType(request);
    const wantedMs = parseInstant(request.retention_until ?? '');
    const draft = {
      id: newId('art'),
      type: request.artifact_type,
      sha256: request.sha256_digest,
      fileName: request.file_name || null,
      mimeType: request.mime_type ?? null,
      sizeBytes: request.size_bytes ?? null,
      targetExpiresAt: this.targetExpiry(),
    };
    const upload = await this.issue({ ...draft, organizationId: verification.organizationId });
    return this.database.transaction(async (tx) => {
      await this.subjects.lock(tx, verification, verification.subjectId);
      return once(tx, keyedFor(call, verificationId), request, async () => {
        const artifact = await this.store.register(
          tx,
          verification,
          draft,
          wantedMs === undefined ? undefined : new Date(wantedMs),
        );
        return { artifact: toArtifact(artifact), upload };
      });
    });
  }

  async refreshTarget(scope: Scope, id: string): Promise<ArtifactWithTarget> {
    const { prisma } = this.database;
    const current = await getArtifact(prisma, scope, id);
    refuseIfExpired(current.verification);
    if (current.status !== 'registered')
      throw ApiError.conflict(
        'upload_completed',
        'This artifact takes no further upload. Register a new one.',
      );
    const targetExpiresAt = this.targetExpiry();
    const artifact = await prisma.artifact.update({
      where: keyOf(current),
      data: { targetExpiresAt },
    });
    await this.uploads.discard(artifact);
    return {
      artifact: toArtifact(artifact),
      upload: await this.issue({ ...artifact, targetExpiresAt }),
    };
  }

  /** What was checked is what is stored, so nothing sent to the target afterwards can count. */
  async complete(scope: Scope, id: string, request: CompletionRequest): Promise<ArtifactResponse> {
    const artifact = await getArtifact(this.database.prisma, scope, id);
    if (artifact.status !== 'registered') return toArtifact(artifact);
    const { verification } = artifact;
    refuseIfExpired(verification);
    const bytes = await this.readUpload(artifact);
    const found = await checkUpload(artifact, request, bytes);
    await this.storage.put(artifact, bytes);
    const completed = await this.database.transaction(async (tx) => {
      await this.subjects.lock(tx, scope, verification.subjectId);
      const current = await getArtifact(tx, scope, id);
      return toArtifact(
        current.status === 'registered'
          ? await this.store.accept(tx, verification, current, found)
          : current,
      );
    });
    await this.uploads.close(artifact);
    return completed;
  }

  async read(scope: Scope, id: string): Promise<ArtifactResponse> {
    return toArtifact(await getArtifact(this.database.prisma, scope, id));
  }

  async list(scope: Scope, verificationId: string): Promise<ArtifactResponse[]> {
    const { prisma } = this.database;
    const { organizationId } = await getVerification(prisma, scope, { id: verificationId });
    const artifacts = await prisma.artifact.findMany({
      where: { organizationId, verificationId },
      orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    });
    return artifacts.map(toArtifact);
  }

  async jobsOf(scope: Scope, artifactId: string): Promise<JobResponse[]> {
    const { prisma } = this.database;
    const { organizationId } = await getArtifact(prisma, scope, artifactId);
    const jobs = await prisma.processingJob.findMany({
      where: { organizationId, artifactId },
      orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
    });
    return jobs.map(toJob);
  }

  private async readUpload(artifact: Artifact): Promise<Buffer> {
    const bytes = await this.uploads.read(artifact).catch((error: unknown) => {
      throw error instanceof UploadTooLarge
        ? new ApiError(413, 'body_too_large', `The file is larger than ${MAX_UPLOAD_MEGABYTES} MB.`)
        : error;
    });
    if (bytes) return bytes;
    throw ApiError.conflict(
      'upload_missing',
      'Nothing has been uploaded. PUT the file to its target first, refreshing that if it has expired.',
    );
  }

  private targetExpiry(): Date {
    return new Date(Date.now() + this.settings.uploadTargetSeconds * SECOND_MS);
  }

  private issue(
    artifact: Pick<Artifact, 'organizationId' | 'id' | 'sha256' | 'mimeType'> & {
      targetExpiresAt: Date;
    },
  ): Promise<UploadTarget> {
    const { organizationId, id, sha256, mimeType, targetExpiresAt: expiresAt } = artifact;
    return this.uploads.issue(
      { organizationId, id },
      { sha256, contentType: mimeType ?? undefined, expiresAt },
    );
  }
}

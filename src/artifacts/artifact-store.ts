import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Artifact, ArtifactType, Prisma } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { newId } from '../platform/http/prefixed-id.js';
import { Outbox } from '../platform/outbox/outbox.js';
import { Storage } from '../platform/storage/storage.js';
import { SubjectsService } from '../subjects/subjects.service.js';
import { wake } from '../verification/evidence.js';
import { evidenceEvent } from '../verification/running/verification-events.js';
import { keyOf, type VerificationRecord } from '../verification/verification-record.js';
import { digestOf, type OwnedArtifact } from './artifact-record.js';
import { Jobs } from './jobs/jobs.js';
import { retentionFor } from './retention/retention-period.js';
import { trueTypeOf } from './true-type.js';

/** Which also bounds every list of them. */
const MAX_PER_VERIFICATION = 50;

type Owner = OwnedArtifact['verification'];
type Draft = Pick<
  Prisma.ArtifactUncheckedCreateInput,
  'id' | 'type' | 'sha256' | 'fileName' | 'mimeType' | 'sizeBytes' | 'targetExpiresAt'
>;

/** The two steps by which a file becomes evidence, however it came. The caller locks the subject. */
@Injectable()
export class ArtifactStore {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly storage: Storage,
    private readonly jobs: Jobs,
    private readonly outbox: Outbox,
  ) {}

  async register(
    tx: PrismaTransaction,
    verification: Owner,
    draft: Draft,
    wantedUntil?: Date,
  ): Promise<Artifact> {
    const { organizationId, id: verificationId } = verification;
    refuseIfExpired(verification);
    if (
      (await tx.artifact.count({ where: { organizationId, verificationId } })) >=
      MAX_PER_VERIFICATION
    ) {
      throw ApiError.conflict(
        'too_many_artifacts',
        `A verification takes ${MAX_PER_VERIFICATION} artifacts. Start a new one.`,
      );
    }
    const organization = await tx.organization.findUniqueOrThrow({ where: { id: organizationId } });
    const retentionUntil = retentionFor(
      organization,
      verification.environment,
      new Date(),
      wantedUntil,
    );
    return tx.artifact.create({
      data: { ...draft, organizationId, verificationId, retentionUntil, reviewAt: retentionUntil },
    });
  }

  /** For an artifact whose bytes are in storage, and have been checked. */
  async accept(
    tx: PrismaTransaction,
    verification: Owner,
    artifact: Artifact,
    found: Pick<Artifact, 'mimeType' | 'sizeBytes'>,
  ): Promise<Artifact> {
    const { organizationId, id: artifactId, type } = artifact;
    const data = { ...found, status: 'uploaded', uploadedAt: new Date() } as const;
    const accepted = await tx.artifact.update({ where: keyOf(artifact), data });
    await this.jobs.add(tx, { organizationId, type: 'malware_scan', artifactId });
    const evidence = { evidence_type: 'artifact', artifact_id: artifactId, artifact_type: type };
    await this.outbox.publish(tx, organizationId, evidenceEvent(verification, evidence));
    await wake(tx, organizationId, verification.id);
    return accepted;
  }

  /** Both steps, for bytes that came in a request. `alongside` runs in the same commit. */
  async add(
    verification: VerificationRecord,
    type: ArtifactType,
    bytes: Buffer,
    alongside?: (tx: PrismaTransaction, artifact: Artifact) => Promise<unknown>,
  ): Promise<void> {
    const key = { organizationId: verification.organizationId, id: newId('art') };
    const found = { mimeType: await trueTypeOf(bytes), sizeBytes: bytes.length };
    await this.storage.put(key, bytes);
    try {
      await this.database.transaction(async (tx) => {
        await this.subjects.lock(tx, verification, verification.subjectId);
        const registered = await this.register(tx, verification, {
          id: key.id,
          type,
          sha256: digestOf(bytes),
        });
        const accepted = await this.accept(tx, verification, registered, found);
        await alongside?.(tx, accepted);
      });
    } catch (error) {
      // A commit can succeed though its answer is lost.
      if ((await this.database.prisma.artifact.count({ where: key })) === 0)
        await this.storage.remove(key);
      throw error;
    }
  }
}

export function refuseIfExpired({ status }: Owner): void {
  if (status !== 'expired') return;
  throw ApiError.conflict(
    'verification_expired',
    'This verification has expired. Start a new one.',
  );
}

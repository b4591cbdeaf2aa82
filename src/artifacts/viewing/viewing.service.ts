import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Storage } from '../../platform/storage/storage.js';
import { getVerification } from '../../verification/verification-record.js';
import { getArtifact, isSafe, previewKey } from '../artifact-record.js';
import { ArtifactsService } from '../artifacts.service.js';
import { DocumentsService } from '../documents/documents.service.js';
import { UNKNOWN_TYPE } from '../true-type.js';
import type { EvidenceOverview } from './viewing.responses.js';

/** Evidence as members see it. No file is opened until that is in the audit log. */
@Injectable()
export class ViewingService {
  constructor(
    private readonly database: Database,
    private readonly artifacts: ArtifactsService,
    private readonly documents: DocumentsService,
    private readonly storage: Storage,
    private readonly audit: Audit,
  ) {}

  async overview(member: Member, id: string): Promise<EvidenceOverview> {
    const { prisma } = this.database;
    const verification = await getVerification(prisma, member, { id });
    const capture = await prisma.capture.findFirst({
      where: { organizationId: member.organizationId, ownerId: id },
      select: { consentedAt: true, liveness: true, attempts: true },
    });
    return {
      artifacts: await this.artifacts.list(verification, id),
      documents: await this.documents.list(member, id),
      capture,
    };
  }

  async open(
    member: Member,
    id: string,
    form: 'preview' | 'file',
  ): Promise<{ bytes: Buffer; mimeType: string }> {
    const artifact = await getArtifact(this.database.prisma, member, id);
    if (!isSafe(artifact) || (form === 'preview' && !artifact.analysis)) {
      throw ApiError.conflict(
        'artifact_closed',
        `This artifact is ${artifact.status}, and has no ${form} to show.`,
      );
    }
    const after = { verificationId: artifact.verificationId, artifactType: artifact.type, form };
    await this.database.transaction((tx) =>
      this.audit.record(tx, member, { action: 'evidence.viewed', target: ['artifact', id], after }),
    );
    if (form === 'preview')
      return { bytes: await this.storage.get(previewKey(artifact)), mimeType: 'image/jpeg' };
    return { bytes: await this.storage.get(artifact), mimeType: artifact.mimeType ?? UNKNOWN_TYPE };
  }
}

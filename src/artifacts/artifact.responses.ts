import { ApiProperty } from '@nestjs/swagger';
import {
  type Artifact,
  ArtifactStatus,
  ArtifactType,
  JobStatus,
  JobType,
  type ProcessingJob,
  ScanStatus,
} from '../platform/database/generated/client.js';
import {
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
} from '../platform/http/responses.js';

export class ArtifactResponse {
  @ApiProperty() id!: string;
  @ApiProperty() verificationCaseId!: string;
  @ApiOneOf(Object.values(ArtifactType)) artifactType!: ArtifactType;
  @ApiOneOf(Object.values(ArtifactStatus)) status!: ArtifactStatus;
  @ApiOneOf(['pending_upload', 'expired', 'completed']) uploadSessionStatus!: string;
  @ApiOneOf(Object.values(ScanStatus)) scanStatus!: ScanStatus;
  @ApiNullable(String) fileName!: string | null;
  @ApiNullable(String, 'Once uploaded, the true type.') mimeType!: string | null;
  @ApiNullable(Number) sizeBytes!: number | null;
  @ApiProperty() sha256Digest!: string;
  @ApiNullable(String, 'Why it is unreadable or quarantined, or a selfie needs a retake.')
  problem!: string | null;
  @ApiInstant() retentionUntil!: Date;
  @ApiInstant() createdAt!: Date;
}

export class UploadTargetResponse {
  @ApiOneOf(['local', 's3']) provider!: string;
  @ApiOneOf(['PUT']) method!: string;
  @ApiProperty() uploadUrl!: string;
  @ApiProperty() objectKey!: string;
  @ApiProperty({ type: 'object', additionalProperties: { type: 'string' } }) headers!: Record<
    string,
    string
  >;
  @ApiInstant() expiresAt!: Date;
}

export class ArtifactWithTarget {
  @ApiProperty() artifact!: ArtifactResponse;
  @ApiProperty() upload!: UploadTargetResponse;
}

export class SingleArtifactResponse {
  @ApiProperty() data!: ArtifactResponse;
}

export class ArtifactList {
  @ApiProperty({ type: [ArtifactResponse] }) data!: ArtifactResponse[];
}

export class JobResponse {
  @ApiProperty() id!: string;
  @ApiOneOf(Object.values(JobType)) jobType!: JobType;
  @ApiOneOf(Object.values(JobStatus)) status!: JobStatus;
  @ApiNullable(String, 'Of a scan: `clamd`, or `structural`, which knows no signatures.') engine!:
    string | null;
  @ApiNullable(String) detail!: string | null;
  @ApiInstant() createdAt!: Date;
  @ApiNullableInstant() completedAt!: Date | null;
}

export class JobList {
  @ApiProperty({ type: [JobResponse] }) data!: JobResponse[];
}

export function toArtifact(artifact: Artifact): ArtifactResponse {
  const {
    id,
    status,
    scanStatus,
    fileName,
    mimeType,
    sizeBytes,
    problem,
    retentionUntil,
    createdAt,
  } = artifact;
  return {
    id,
    verificationCaseId: artifact.verificationId,
    artifactType: artifact.type,
    status,
    uploadSessionStatus: uploadStatusOf(artifact),
    scanStatus,
    fileName,
    mimeType,
    sizeBytes,
    sha256Digest: artifact.sha256,
    problem,
    retentionUntil,
    createdAt,
  };
}

function uploadStatusOf({ uploadedAt, targetExpiresAt }: Artifact): string {
  if (uploadedAt) return 'completed';
  return targetExpiresAt && targetExpiresAt > new Date() ? 'pending_upload' : 'expired';
}

export function toJob({
  id,
  type,
  status,
  engine,
  detail,
  createdAt,
  completedAt,
}: ProcessingJob): JobResponse {
  return { id, jobType: type, status, engine, detail, createdAt, completedAt };
}

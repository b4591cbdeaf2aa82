import { ApiProperty } from '@nestjs/swagger';
import { DocumentStatus, type IdentityDocument } from '../../platform/database/generated/client.js';
import { ApiInstant, ApiNullable, ApiOneOf } from '../../platform/http/responses.js';
import { toExtracted } from '../../verification/checks/images/document-verification.js';
import type { DocumentReading } from '../../vision/document-reading.js';
import { JobResponse } from '../artifact.responses.js';

const PROCESSING: Record<DocumentStatus, string> = {
  received: 'pending',
  accepted: 'completed',
  flagged: 'completed',
  retake_needed: 'completed',
  unusable: 'failed',
};

export class DocumentSignal {
  @ApiProperty() name!: string;
  @ApiOneOf(['passed', 'failed', 'unchecked']) status!: string;
  @ApiProperty() detail!: string;
}

export class DocumentResponse {
  @ApiProperty() id!: string;
  @ApiProperty() verificationCaseId!: string;
  @ApiNullable(String) artifactId!: string | null;
  @ApiNullable(String, 'As declared, or else as read.') documentType!: string | null;
  @ApiNullable(String) countryCode!: string | null;
  @ApiOneOf(['front', 'back']) side!: string;
  @ApiOneOf(
    Object.values(DocumentStatus),
    '`accepted` says that no signal failed, not whose it is.',
  )
  status!: DocumentStatus;
  @ApiOneOf(['received', 'completed']) processingStage!: string;
  @ApiOneOf(['pending', 'completed', 'failed']) processingStatus!: string;
  @ApiNullable(String, 'Why it needs a retake, or is unusable.') problem!: string | null;
  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'string' },
    description: 'The number is masked.',
  })
  extracted!: object;
  @ApiProperty({ type: [DocumentSignal] }) signals!: DocumentSignal[];
  @ApiInstant() createdAt!: Date;
}

export class DocumentSubmission {
  @ApiProperty() document!: DocumentResponse;
  @ApiProperty() job!: JobResponse;
}

export class DocumentList {
  @ApiProperty({ type: [DocumentResponse] }) data!: DocumentResponse[];
}

export function toDocument(
  document: IdentityDocument,
  reading?: DocumentReading,
): DocumentResponse {
  const { id, artifactId, side, status, problem, createdAt } = document;
  const isRead = reading && (status === 'accepted' || status === 'flagged');
  return {
    id,
    verificationCaseId: document.verificationId,
    artifactId,
    documentType: document.type ?? reading?.type ?? null,
    countryCode: document.countryCode ?? reading?.countryCode ?? null,
    side,
    status,
    processingStage: status === 'received' ? 'received' : 'completed',
    processingStatus: PROCESSING[status],
    problem,
    extracted: isRead ? toExtracted(reading) : {},
    signals: document.signals as unknown as DocumentSignal[],
    createdAt,
  };
}

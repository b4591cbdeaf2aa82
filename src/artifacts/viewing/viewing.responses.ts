import { ApiProperty } from '@nestjs/swagger';
import { LivenessStatus } from '../../platform/database/generated/enums.js';
import { ApiInstant, ApiNullable, ApiOneOf } from '../../platform/http/responses.js';
import { ArtifactResponse } from '../artifact.responses.js';
import { DocumentResponse } from '../documents/document.responses.js';

class CaptureResponse {
  @ApiInstant() consentedAt!: Date;
  @ApiOneOf(Object.values(LivenessStatus)) liveness!: LivenessStatus;
  @ApiProperty({ type: 'integer', description: 'Those that failed.' }) attempts!: number;
}

export class EvidenceOverview {
  @ApiProperty({ type: [ArtifactResponse] }) artifacts!: ArtifactResponse[];
  @ApiProperty({ type: [DocumentResponse] }) documents!: DocumentResponse[];
  @ApiNullable(CaptureResponse, 'What the person did on the hosted page.')
  capture!: CaptureResponse | null;
}

export class EvidenceOverviewResponse {
  @ApiProperty() data!: EvidenceOverview;
}

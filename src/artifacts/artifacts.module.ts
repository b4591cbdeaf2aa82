import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { SubjectsModule } from '../subjects/subjects.module.js';
import { VerificationModule } from '../verification/verification.module.js';
import { VisionModule } from '../vision/vision.module.js';
import { ArtifactStore } from './artifact-store.js';
import { ArtifactsController } from './artifacts.controller.js';
import { ArtifactsService } from './artifacts.service.js';
import { DocumentJudge } from './documents/document-judge.js';
import { DocumentsController } from './documents/documents.controller.js';
import { DocumentsService } from './documents/documents.service.js';
import { JobWorker } from './jobs/job-worker.js';
import { Jobs } from './jobs/jobs.js';
import { Processing } from './jobs/processing.js';
import { KeptEvidence } from './kept-evidence.js';
import { Retention } from './retention/retention.js';
import { SealedReadings } from './sealed-readings.js';
import { ViewingController } from './viewing/viewing.controller.js';
import { ViewingService } from './viewing/viewing.service.js';

const shared = [ArtifactStore, DocumentsService, KeptEvidence, Retention, SealedReadings];

@Module({
  imports: [OrgsModule, SubjectsModule, VerificationModule, VisionModule],
  controllers: [ArtifactsController, DocumentsController, ViewingController],
  providers: [
    ...shared,
    ArtifactsService,
    DocumentJudge,
    Jobs,
    JobWorker,
    Processing,
    ViewingService,
  ],
  exports: shared,
})
export class ArtifactsModule {}

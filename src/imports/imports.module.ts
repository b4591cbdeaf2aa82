import { Module } from '@nestjs/common';
import { MulterModule } from '@nestjs/platform-express';
import { OrgsModule } from '../orgs/orgs.module.js';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { FileChecker } from './checking/file-checker.js';
import { ValidationService } from './checking/validation.service.js';
import { ProfilesController } from './profiles/profiles.controller.js';
import { ProfilesService } from './profiles/profiles.service.js';
import { RowDecider } from './runs/row-decider.js';
import { RunDispatcher } from './runs/run-dispatcher.js';
import { RunMoves } from './runs/run-moves.service.js';
import { RunPreparer } from './runs/run-preparer.js';
import { RunWorker } from './runs/run-worker.js';
import { RunsController } from './runs/runs.controller.js';
import { RunsService } from './runs/runs.service.js';
import { Sealed } from './sealed.js';
import { InspectionService } from './uploads/inspection.service.js';
import { UploadFilesModule } from './uploads/upload-files.module.js';
import { UploadReceiver } from './uploads/upload-receiver.js';
import { UploadsController } from './uploads/uploads.controller.js';
import { Uploads } from './uploads/uploads.js';

@Module({
  imports: [
    OrgsModule,
    TransactionsModule,
    UploadFilesModule,
    MulterModule.registerAsync({ imports: [UploadFilesModule], useExisting: UploadReceiver }),
  ],
  // The runs come last, since their `:id` would take the place of the others' paths.
  controllers: [ProfilesController, UploadsController, RunsController],
  providers: [
    FileChecker,
    InspectionService,
    ProfilesService,
    RowDecider,
    RunDispatcher,
    RunMoves,
    RunPreparer,
    RunsService,
    RunWorker,
    Sealed,
    Uploads,
    ValidationService,
  ],
})
export class ImportsModule {}

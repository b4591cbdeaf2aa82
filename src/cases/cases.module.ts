import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { OrgsModule } from '../orgs/orgs.module.js';
import { ScreeningModule } from '../screening/screening.module.js';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { CaseFileService } from './case-file.service.js';
import { CasesController } from './cases.controller.js';
import { CasesService } from './cases.service.js';
import { EvidenceController } from './evidence/evidence.controller.js';
import { EvidenceService } from './evidence/evidence.service.js';
import { CaseExportService } from './export/case-export.service.js';
import { NotesController } from './notes/notes.controller.js';
import { NotesService } from './notes/notes.service.js';
import { ReadMarks } from './notes/read-marks.js';
import { SlaWatch } from './sla-watch.js';
import { AlertWorkController } from './workflow/alert-work.controller.js';
import { Annotations } from './workflow/annotations.js';
import { CaseOpening } from './workflow/case-opening.js';
import { ReleaseScreening } from './workflow/release-screening.js';
import { WorkflowService } from './workflow/workflow.service.js';

@Module({
  imports: [AlertsModule, OrgsModule, ScreeningModule, TransactionsModule],
  controllers: [AlertWorkController, CasesController, NotesController, EvidenceController],
  providers: [
    Annotations,
    CaseExportService,
    CaseFileService,
    CaseOpening,
    CasesService,
    EvidenceService,
    NotesService,
    ReadMarks,
    ReleaseScreening,
    SlaWatch,
    WorkflowService,
  ],
})
export class CasesModule {}

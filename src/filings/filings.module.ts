import { Module } from '@nestjs/common';
import { AlertsModule } from '../alerts/alerts.module.js';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { VerificationModule } from '../verification/verification.module.js';
import { DeadlineWatch } from './deadlines/deadline-watch.js';
import { DeadlinesController } from './deadlines/deadlines.controller.js';
import { DeadlinesService } from './deadlines/deadlines.service.js';
import { KnownParties } from './parties/known-parties.js';
import { PartyBook } from './parties/party-book.js';
import { VerifiedParties } from './parties/verified-parties.js';
import { ReportPreparer } from './readiness/report-preparer.js';
import { FilingStore } from './register/filing-store.js';
import { RegisterController } from './register/register.controller.js';
import { RegisterService } from './register/register.service.js';
import { FilingSchemas } from './schema/filing-schemas.js';
import { XsdCheck } from './schema/xsd-check.js';
import { FilingSettingsController } from './settings/settings.controller.js';
import { FilingSettingsService } from './settings/settings.service.js';
import { StrDrafts } from './suspicious/str-drafts.js';
import { StrController } from './suspicious/str.controller.js';
import { StrService } from './suspicious/str.service.js';
import { ReportableService } from './thresholds/reportable.service.js';
import { ThresholdReports } from './thresholds/threshold-reports.js';
import { ThresholdsController } from './thresholds/thresholds.controller.js';

@Module({
  imports: [AlertsModule, TransactionsModule, VerificationModule],
  controllers: [
    DeadlinesController,
    FilingSettingsController,
    StrController,
    ThresholdsController,
    // Last, since its `:id` would take the place of the others' paths.
    RegisterController,
  ],
  providers: [
    DeadlinesService,
    DeadlineWatch,
    FilingSchemas,
    FilingSettingsService,
    FilingStore,
    KnownParties,
    PartyBook,
    RegisterService,
    ReportableService,
    ReportPreparer,
    StrDrafts,
    StrService,
    ThresholdReports,
    VerifiedParties,
    XsdCheck,
  ],
})
export class FilingsModule {}

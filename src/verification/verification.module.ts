import { Module } from '@nestjs/common';
import { ScreeningModule } from '../screening/screening.module.js';
import { SubjectsModule } from '../subjects/subjects.module.js';
import { VisionModule } from '../vision/vision.module.js';
import { EvidenceHook } from './evidence.js';
import { HostedLinks } from './hosted-links.js';
import { OpeningService } from './opening/opening.service.js';
import { ProviderSettingsService } from './providers/provider-settings.service.js';
import { ProvidersController } from './providers/providers.controller.js';
import { Registries } from './providers/registries.js';
import { ListChangeReviews } from './review/list-change-reviews.js';
import { ReviewController } from './review/review.controller.js';
import { ReviewService } from './review/review.service.js';
import { CheckRunner } from './running/check-runner.js';
import { Concluder } from './running/concluder.js';
import { RunLease } from './running/run-lease.js';
import { Runs } from './running/runs.js';
import { SealedInput } from './sealed-input.js';
import { VerificationPresenter } from './verification-presenter.js';
import { VerificationsController } from './verifications.controller.js';
import { VerificationsService } from './verifications.service.js';

@Module({
  imports: [ScreeningModule, SubjectsModule, VisionModule],
  controllers: [VerificationsController, ReviewController, ProvidersController],
  providers: [
    CheckRunner,
    Concluder,
    EvidenceHook,
    HostedLinks,
    ListChangeReviews,
    OpeningService,
    ProviderSettingsService,
    Registries,
    ReviewService,
    RunLease,
    Runs,
    SealedInput,
    VerificationPresenter,
    VerificationsService,
  ],
  exports: [EvidenceHook, HostedLinks, SealedInput],
})
export class VerificationModule {}

import { Module } from '@nestjs/common';
import { ArtifactsModule } from '../artifacts/artifacts.module.js';
import { OrgsModule } from '../orgs/orgs.module.js';
import { StepUpModule } from '../step-up/step-up.module.js';
import { VerificationModule } from '../verification/verification.module.js';
import { VisionModule } from '../vision/vision.module.js';
import { HostedPageController } from './hosted-page.controller.js';
import { HostedController } from './hosted.controller.js';
import { HostedService } from './hosted.service.js';
import { LivenessService } from './liveness.service.js';
import { StepUpFlows } from './step-up-flows.js';
import { VerificationFlows } from './verification-flows.js';

@Module({
  imports: [ArtifactsModule, OrgsModule, StepUpModule, VerificationModule, VisionModule],
  controllers: [HostedController, HostedPageController],
  providers: [HostedService, LivenessService, StepUpFlows, VerificationFlows],
})
export class HostedModule {}

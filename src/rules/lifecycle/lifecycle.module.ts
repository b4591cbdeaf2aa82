import { Module } from '@nestjs/common';
import { RulesModule } from '../rules.module.js';
import { ApprovalsController } from './approvals.controller.js';
import { ApprovalsService } from './approvals.service.js';
import { VersionsController } from './versions.controller.js';
import { VersionsService } from './versions.service.js';

@Module({
  imports: [RulesModule],
  controllers: [ApprovalsController, VersionsController],
  providers: [ApprovalsService, VersionsService],
})
export class LifecycleModule {}

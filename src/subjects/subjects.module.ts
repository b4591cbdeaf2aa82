import { Module } from '@nestjs/common';
import { ScreeningModule } from '../screening/screening.module.js';
import { ActivityController } from './activity/activity.controller.js';
import { ActivityService } from './activity/activity.service.js';
import { SubjectHooks } from './subject-hooks.js';
import { SubjectsController } from './subjects.controller.js';
import { SubjectsService } from './subjects.service.js';

@Module({
  imports: [ScreeningModule],
  controllers: [SubjectsController, ActivityController],
  providers: [ActivityService, SubjectHooks, SubjectsService],
  exports: [SubjectHooks, SubjectsService],
})
export class SubjectsModule {}

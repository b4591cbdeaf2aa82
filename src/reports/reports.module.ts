import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { ReportsController } from './reports.controller.js';
import { ReportsService } from './reports.service.js';
import { RollUp } from './totals/roll-up.js';

@Module({
  imports: [OrgsModule],
  controllers: [ReportsController],
  providers: [ReportsService, RollUp],
})
export class ReportsModule {}

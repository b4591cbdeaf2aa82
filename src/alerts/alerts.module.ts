import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { AlertLog } from './alert-log.js';
import { AlertOpener } from './alert-opener.js';
import { AlertsController } from './alerts.controller.js';
import { AlertsService } from './alerts.service.js';

@Module({
  imports: [OrgsModule, TransactionsModule],
  controllers: [AlertsController],
  providers: [AlertLog, AlertOpener, AlertsService],
  exports: [AlertOpener, AlertsService],
})
export class AlertsModule {}

import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { RulesModule } from '../rules/rules.module.js';
import { ScreeningModule } from '../screening/screening.module.js';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { AlertLog } from './alert-log.js';
import { AlertOpener } from './alert-opener.js';
import { AlertsController } from './alerts.controller.js';
import { AlertsService } from './alerts.service.js';
import { ListChangeAlerts } from './list-change-alerts.js';

@Module({
  imports: [OrgsModule, RulesModule, ScreeningModule, TransactionsModule],
  controllers: [AlertsController],
  providers: [AlertLog, AlertOpener, AlertsService, ListChangeAlerts],
  exports: [AlertOpener, AlertsService],
})
export class AlertsModule {}

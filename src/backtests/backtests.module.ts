import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { RulesModule } from '../rules/rules.module.js';
import { ScreeningModule } from '../screening/screening.module.js';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { BacktestWorker } from './backtest-worker.js';
import { BacktestsService } from './backtests.service.js';
import { ControlBacktestsController } from './control-backtests.controller.js';
import { HitRecorder } from './hit-recorder.js';
import { PerformanceController } from './performance/performance.controller.js';
import { PerformanceService } from './performance/performance.service.js';
import { RuleBacktestsController } from './rule-backtests.controller.js';
import { ShadowController } from './shadow/shadow.controller.js';
import { ShadowService } from './shadow/shadow.service.js';

@Module({
  imports: [OrgsModule, RulesModule, ScreeningModule, TransactionsModule],
  controllers: [
    ControlBacktestsController,
    PerformanceController,
    RuleBacktestsController,
    ShadowController,
  ],
  providers: [BacktestsService, BacktestWorker, HitRecorder, PerformanceService, ShadowService],
})
export class BacktestsModule {}

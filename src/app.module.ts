import { type DynamicModule, Module } from '@nestjs/common';
import { AdaptersModule } from './adapters/adapters.module.js';
import { AiModule } from './ai/ai.module.js';
import { AlertsModule } from './alerts/alerts.module.js';
import { AuthModule } from './auth/auth.module.js';
import { BacktestsModule } from './backtests/backtests.module.js';
import { CasesModule } from './cases/cases.module.js';
import { CustomersModule } from './customers/customers.module.js';
import { FilingsModule } from './filings/filings.module.js';
import { HostedModule } from './hosted/hosted.module.js';
import { ImportsModule } from './imports/imports.module.js';
import { NotificationsModule } from './notifications/notifications.module.js';
import { OrgsModule } from './orgs/orgs.module.js';
import type { Settings } from './platform/config/settings.js';
import type { DatabaseAddress } from './platform/database/database-address.js';
import { PlatformModule } from './platform/platform.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { LifecycleModule } from './rules/lifecycle/lifecycle.module.js';
import { RulesModule } from './rules/rules.module.js';
import { ScreeningModule } from './screening/screening.module.js';
import { StepUpModule } from './step-up/step-up.module.js';
import { TransactionsModule } from './transactions/transactions.module.js';
import { VerificationModule } from './verification/verification.module.js';
import { WalletModule } from './wallet/wallet.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

@Module({
  imports: [
    AdaptersModule,
    ImportsModule,
    TransactionsModule,
    AuthModule,
    OrgsModule,
    RulesModule,
    ScreeningModule,
    AlertsModule,
    CasesModule,
    StepUpModule,
    WebhooksModule,
    NotificationsModule,
    VerificationModule,
    WalletModule,
    CustomersModule,
    HostedModule,
    BacktestsModule,
    AiModule,
    FilingsModule,
    ReportsModule,
    LifecycleModule,
  ],
})
export class AppModule {
  static register(settings: Settings, address: DatabaseAddress): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.register(settings, address)] };
  }
}

import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { RulesModule } from '../rules/rules.module.js';
import { ScreeningModule } from '../screening/screening.module.js';
import { BatchCommitter } from './decision/batch-committer.js';
import { DecisionHooks } from './decision/decision-hooks.js';
import { DecisionQueue } from './decision/decision-queue.js';
import { LiveTraffic } from './decision/live-traffic.js';
import { FlowController } from './flow/flow.controller.js';
import { FlowService } from './flow/flow.service.js';
import { ChallengeSecrets } from './held/challenge-secrets.js';
import { HeldPayments } from './held/held-payments.js';
import { Reevaluator } from './held/reevaluator.js';
import { AheadOfTimeIndexer } from './history/ahead-of-time-indexer.js';
import { HistoryCache } from './history/history-cache.js';
import { IngestionLimit } from './ingestion-limit.js';
import { IngestionController } from './ingestion.controller.js';
import { IngestionService } from './ingestion.service.js';
import { KnownCustomers } from './known-customers.js';
import { RuleVocabularySource } from './rule-vocabulary.js';
import { SenderIdentifiers } from './sender-identifiers.js';
import { StatsService } from './stats.service.js';
import { TransactionPresenter } from './transaction-presenter.js';
import { TransactionsController } from './transactions.controller.js';
import { TransactionsService } from './transactions.service.js';

@Module({
  imports: [OrgsModule, RulesModule, ScreeningModule],
  controllers: [IngestionController, TransactionsController, FlowController],
  providers: [
    AheadOfTimeIndexer,
    BatchCommitter,
    ChallengeSecrets,
    HeldPayments,
    Reevaluator,
    DecisionHooks,
    DecisionQueue,
    FlowService,
    HistoryCache,
    IngestionLimit,
    IngestionService,
    KnownCustomers,
    LiveTraffic,
    RuleVocabularySource,
    SenderIdentifiers,
    StatsService,
    TransactionPresenter,
    TransactionsService,
  ],
  exports: [
    ChallengeSecrets,
    DecisionHooks,
    FlowService,
    HeldPayments,
    IngestionLimit,
    IngestionService,
    KnownCustomers,
    LiveTraffic,
    Reevaluator,
    SenderIdentifiers,
    TransactionsService,
  ],
})
export class TransactionsModule {}

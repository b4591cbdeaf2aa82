import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { RulesModule } from '../rules/rules.module.js';
import { TransactionsModule } from '../transactions/transactions.module.js';
import { AiController } from './ai.controller.js';
import { ModelAccess } from './model/model-access.js';
import { NarrativesService } from './narratives/narratives.service.js';
import { RuleDraftsService } from './rules/rule-drafts.service.js';

@Module({
  imports: [OrgsModule, RulesModule, TransactionsModule],
  controllers: [AiController],
  providers: [ModelAccess, NarrativesService, RuleDraftsService],
})
export class AiModule {}

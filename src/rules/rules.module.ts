import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { CatalogController } from './catalog.controller.js';
import { CatalogService } from './catalog.service.js';
import { HistoryPreparer } from './history-preparer.js';
import { RuleChanges } from './lifecycle/rule-changes.js';
import { RulesController } from './rules.controller.js';
import { RulesService } from './rules.service.js';
import { Rulesets } from './rulesets.js';
import { VocabularyController } from './vocabulary/vocabulary.controller.js';
import { Vocabulary } from './vocabulary/vocabulary.js';
import { VocabularyService } from './vocabulary/vocabulary.service.js';

@Module({
  imports: [OrgsModule],
  controllers: [CatalogController, VocabularyController, RulesController],
  providers: [
    CatalogService,
    HistoryPreparer,
    RuleChanges,
    RulesService,
    Rulesets,
    Vocabulary,
    VocabularyService,
  ],
  exports: [CatalogService, HistoryPreparer, RuleChanges, RulesService, Rulesets, Vocabulary],
})
export class RulesModule {}

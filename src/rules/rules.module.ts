import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { CatalogController } from './catalog.controller.js';
import { CatalogService } from './catalog.service.js';
import { RuleChanges } from './lifecycle/rule-changes.js';
import { RulesController } from './rules.controller.js';
import { RulesService } from './rules.service.js';
import { Rulesets } from './rulesets.js';

@Module({
  imports: [OrgsModule],
  controllers: [CatalogController, RulesController],
  providers: [CatalogService, RuleChanges, RulesService, Rulesets],
  exports: [RuleChanges, RulesService, Rulesets],
})
export class RulesModule {}

import { Module } from '@nestjs/common';
import { OrgsModule } from '../orgs/orgs.module.js';
import { DispositionsController } from './dispositions/dispositions.controller.js';
import { DispositionsService } from './dispositions/dispositions.service.js';
import { ListAgeGauge } from './lists/list-age-gauge.js';
import { ListLoader } from './lists/list-loader.js';
import { ListUpdater } from './lists/list-updater.js';
import { ListsController } from './lists/lists.controller.js';
import { ListsService } from './lists/lists.service.js';
import { LoadedLists } from './lists/loaded-lists.js';
import { ListDirectory } from './own/list-directory.js';
import { OwnEntriesController } from './own/own-entries.controller.js';
import { OwnEntriesService } from './own/own-entries.service.js';
import { OwnLists } from './own/own-lists.js';
import { Rescreening } from './rescreening.js';
import { Screener } from './screener.js';
import { SearchController } from './search/search.controller.js';
import { SearchService } from './search/search.service.js';

@Module({
  imports: [OrgsModule],
  controllers: [SearchController, ListsController, OwnEntriesController, DispositionsController],
  providers: [
    DispositionsService,
    ListAgeGauge,
    ListDirectory,
    ListLoader,
    ListUpdater,
    ListsService,
    LoadedLists,
    OwnEntriesService,
    OwnLists,
    Rescreening,
    Screener,
    SearchService,
  ],
  exports: [DispositionsService, ListDirectory, LoadedLists, Rescreening, Screener],
})
export class ScreeningModule {}

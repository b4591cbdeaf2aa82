import { Controller, Get, Query } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Settings } from '../../platform/config/settings.js';
import {
  Caller,
  RequireLogin,
  RequireLoginOrIngestionKey,
  type Tenant,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { PageQuery } from '../../platform/http/paging.js';
import { findGaps } from '../find-hits.js';
import { toCoverageGap } from '../hit.responses.js';
import {
  ListChangePage,
  ListLoadPage,
  ListsResponse,
  SingleListEntryResponse,
} from './list.responses.js';
import { ListsService } from './lists.service.js';
import { LoadedLists } from './loaded-lists.js';

@Controller('api/v1/screening')
export class ListsController {
  constructor(
    private readonly lists: ListsService,
    private readonly loaded: LoadedLists,
    private readonly organizations: OrganizationsService,
    private readonly settings: Settings,
  ) {}

  @Get('lists')
  @RequireLoginOrIngestionKey()
  @Endpoint('The published lists in force, and how fresh each is', ListsResponse)
  async statuses(@Caller() { organizationId }: Tenant): Promise<ListsResponse> {
    const switches = await this.organizations.get(organizationId);
    const gaps = findGaps(await this.loaded.current(), switches, { hasWallet: true });
    return {
      data: await this.lists.statuses(),
      staleAfterDays: this.settings.listStaleDays,
      coverageGaps: gaps.map(toCoverageGap),
    };
  }

  @Get('loads')
  @RequireLogin()
  @Endpoint('Every load of a list, refused ones too', ListLoadPage)
  loads(@Query() query: PageQuery): Promise<ListLoadPage> {
    return this.lists.loads(query);
  }

  @Get('loads/:id/changes')
  @RequireLogin()
  @Endpoint('What a load added, changed and removed', ListChangePage)
  changes(@IdParam('load') id: string, @Query() query: PageQuery): Promise<ListChangePage> {
    return this.lists.changes(id, query);
  }

  @Get('entries/:id')
  @RequireLoginOrIngestionKey()
  @Endpoint(
    "A published entry as it was matched, by a hit's `watchlistId`",
    SingleListEntryResponse,
  )
  async entry(@IdParam('list entry') id: string): Promise<SingleListEntryResponse> {
    return { data: await this.lists.entry(id) };
  }
}

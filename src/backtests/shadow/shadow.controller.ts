import { Controller, Get, Query } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { VersionInQuery } from '../../rules/lifecycle/lifecycle.requests.js';
import { ShadowResultsResponse } from './shadow.responses.js';
import { ShadowService } from './shadow.service.js';

class ShadowQuery {
  @VersionInQuery('The one in force unless given.')
  version?: number;
}

@Controller('api/v1/rules/:id/shadow-results')
export class ShadowController {
  constructor(private readonly shadow: ShadowService) {}

  @Get()
  @RequireLogin()
  @Endpoint('Show what a rule would have done while in SHADOW', ShadowResultsResponse)
  async results(
    @Caller() member: Member,
    @IdParam('rule') id: string,
    @Query() { version }: ShadowQuery,
  ): Promise<ShadowResultsResponse> {
    return { success: true, data: await this.shadow.results(member.organizationId, id, version) };
  }
}

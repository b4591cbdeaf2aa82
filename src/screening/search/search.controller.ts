import { Body, Controller, Post } from '@nestjs/common';
import { Caller, RequireLoginOrIngestionKey, type Tenant } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { CompareRequest, SearchRequest } from './search.requests.js';
import { CompareResponse, SearchResponse } from './search.responses.js';
import { SearchService } from './search.service.js';

@Controller('api/v1/screening')
export class SearchController {
  constructor(private readonly service: SearchService) {}

  @Post('search')
  @RequireLoginOrIngestionKey()
  @Endpoint('Find a name on the loaded lists and your own', SearchResponse)
  search(@Caller() tenant: Tenant, @Body() body: SearchRequest): Promise<SearchResponse> {
    return this.service.search(tenant.organizationId, body);
  }

  @Post('compare')
  @RequireLoginOrIngestionKey()
  @Endpoint('Score one name against another, as screening would', CompareResponse)
  compare(@Body() body: CompareRequest): CompareResponse {
    return { data: this.service.compare(body) };
  }
}

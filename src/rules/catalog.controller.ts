import { Body, Controller, Get, Param, Patch } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import {
  CatalogResponse,
  ControlOverrideResponse,
  groupByTier,
  toControlResponse,
} from './catalog.responses.js';
import { CatalogService } from './catalog.service.js';
import { ControlOverrideRequest } from './catalog.requests.js';

@Controller('api/v1/rules/catalog')
export class CatalogController {
  constructor(private readonly catalog: CatalogService) {}

  @Get()
  @RequireLogin()
  @Endpoint('List the built-in controls by governance tier', CatalogResponse)
  async list(@Caller() member: Member): Promise<CatalogResponse> {
    return { success: true, data: groupByTier(await this.catalog.list(member.organizationId)) };
  }

  @Patch(':id/override')
  @RequireLogin('ADMIN')
  @Endpoint(
    'Turn a control on or off, or change its severity or parameters',
    ControlOverrideResponse,
  )
  async override(
    @Caller() member: Member,
    @Param('id') id: string,
    @Body() body: ControlOverrideRequest,
  ): Promise<ControlOverrideResponse> {
    return {
      success: true,
      data: toControlResponse(await this.catalog.override(member, id, body)),
    };
  }
}

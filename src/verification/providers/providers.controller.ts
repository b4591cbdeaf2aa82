import { Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PROVIDER_NAMES, type ProviderName } from './clients/client-registry.js';
import { ProviderSettingsService } from './provider-settings.service.js';
import { ProviderAccountRequest, ProviderRouteRequest } from './provider.requests.js';
import { ProvidersResponse, toProvidersResponse } from './provider.responses.js';

@Controller('api/v1/identity')
export class ProvidersController {
  constructor(private readonly settings: ProviderSettingsService) {}

  @Get('providers')
  @RequireLogin()
  @Endpoint('The providers, and the route of each look-up', ProvidersResponse)
  async list(@Caller() member: Member): Promise<ProvidersResponse> {
    return toProvidersResponse(await this.settings.load(member.organizationId));
  }

  @Put('providers/:name')
  @RequireLogin('ADMIN')
  @Endpoint('Connect a provider, or replace its settings', ProvidersResponse)
  async connect(
    @Caller() member: Member,
    @Param('name') name: string,
    @Body() body: ProviderAccountRequest,
  ): Promise<ProvidersResponse> {
    await this.settings.connect(member, toProvider(name), body);
    return this.list(member);
  }

  @Delete('providers/:name')
  @RequireLogin('ADMIN')
  @Endpoint("Delete a provider's credentials", ProvidersResponse)
  async disconnect(
    @Caller() member: Member,
    @Param('name') name: string,
  ): Promise<ProvidersResponse> {
    await this.settings.disconnect(member, toProvider(name));
    return this.list(member);
  }

  @Put('provider-routes')
  @RequireLogin('ADMIN')
  @Endpoint('Choose the providers of one look-up', ProvidersResponse)
  async route(
    @Caller() member: Member,
    @Body() body: ProviderRouteRequest,
  ): Promise<ProvidersResponse> {
    await this.settings.route(member, body);
    return this.list(member);
  }
}

function toProvider(text: string): ProviderName {
  const name = PROVIDER_NAMES.find((known) => known === text);
  if (!name) throw ApiError.notFound('provider');
  return name;
}

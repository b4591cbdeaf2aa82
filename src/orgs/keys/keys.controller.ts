import { Body, Controller, Delete, Get, Patch, Post, Query } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { PageQuery } from '../../platform/http/paging.js';
import { MessageResponse } from '../../platform/http/responses.js';
import { AllowedIpsRequest } from '../organization.requests.js';
import { AllowedIpsResponse } from '../organization.responses.js';
import { OrganizationsService } from '../organizations.service.js';
import { IdentityKeysService } from './identity-keys.service.js';
import { IngestionKeysService } from './ingestion-keys.service.js';
import { IdentityKeyRequest } from './key.requests.js';
import {
  ApiKeyResponse,
  IdentityKeyPage,
  NewIdentityKeyResponse,
  toIdentityKeyResponse,
} from './key.responses.js';

@Controller('api/v1/orgs')
export class KeysController {
  constructor(
    private readonly ingestionKeys: IngestionKeysService,
    private readonly identityKeys: IdentityKeysService,
    private readonly organizations: OrganizationsService,
  ) {}

  @Post('api-key/generate')
  @RequireLogin('ADMIN')
  @Endpoint('Make an ingestion key, when there is none', ApiKeyResponse)
  async generate(@Caller() member: Member): Promise<ApiKeyResponse> {
    const apiKey = await this.ingestionKeys.generate(member);
    return { success: true, message: 'Keep the key: it is not shown again.', apiKey };
  }

  @Post('api-key/rotate')
  @RequireLogin('ADMIN')
  @Endpoint('Replace the ingestion key, at once', ApiKeyResponse)
  async rotate(@Caller() member: Member): Promise<ApiKeyResponse> {
    const apiKey = await this.ingestionKeys.rotate(member);
    return { success: true, message: 'The old key no longer works. Keep the new one.', apiKey };
  }

  @Delete('api-key')
  @RequireLogin('ADMIN')
  @Endpoint('Delete the ingestion key', MessageResponse)
  async remove(@Caller() member: Member): Promise<MessageResponse> {
    await this.ingestionKeys.remove(member);
    return {
      success: true,
      message: 'The key is deleted. No payment is taken until there is one.',
    };
  }

  @Patch('allowed-ips')
  @RequireLogin('ADMIN')
  @Endpoint('Set the addresses that may use the ingestion key', AllowedIpsResponse)
  async setAllowedIps(
    @Caller() member: Member,
    @Body() body: AllowedIpsRequest,
  ): Promise<AllowedIpsResponse> {
    const { allowedIps } = await this.organizations.updateAllowedIps(member, body.allowedIps);
    return { success: true, message: 'The allowed addresses are saved.', allowedIps };
  }

  @Post('identity-keys')
  @RequireLogin('ADMIN')
  @Endpoint('Make a key for the identity API', NewIdentityKeyResponse, { status: 201 })
  async createIdentityKey(
    @Caller() member: Member,
    @Body() body: IdentityKeyRequest,
  ): Promise<NewIdentityKeyResponse> {
    const key = await this.identityKeys.create(member, body);
    return { ...toIdentityKeyResponse(key), apiKey: key.apiKey };
  }

  @Get('identity-keys')
  @RequireLogin('ADMIN')
  @Endpoint('List the keys for the identity API', IdentityKeyPage)
  async listIdentityKeys(
    @Caller() member: Member,
    @Query() query: PageQuery,
  ): Promise<IdentityKeyPage> {
    const page = await this.identityKeys.list(member.organizationId, query);
    return { ...page, data: page.data.map(toIdentityKeyResponse) };
  }

  @Delete('identity-keys/:id')
  @RequireLogin('ADMIN')
  @Endpoint('Revoke a key for the identity API', MessageResponse)
  async revokeIdentityKey(
    @Caller() member: Member,
    @IdParam('identity key') id: string,
  ): Promise<MessageResponse> {
    await this.identityKeys.revoke(member, id);
    return { success: true, message: 'The key is revoked.' };
  }
}

import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { EndpointCreation } from './endpoint-creation.js';
import { ConsoleWebhookEndpointQuery, ConsoleWebhookEndpointRequest } from './endpoint.requests.js';
import {
  ConsoleWebhookEndpointResponse,
  ConsoleWebhookEndpointSecretResponse,
  WebhookEndpointPage,
} from './endpoint.responses.js';
import { EndpointsService } from './endpoints.service.js';
import { EndpointIdParam } from './ids.js';
import { reachOf } from './reach.js';

@Controller('api/v1/identity/webhooks/endpoints')
export class ConsoleEndpointsController {
  constructor(
    private readonly creation: EndpointCreation,
    private readonly endpoints: EndpointsService,
  ) {}

  @Post()
  @RequireLogin('ADMIN')
  @Endpoint('Add an endpoint for identity events', ConsoleWebhookEndpointSecretResponse, {
    status: 201,
  })
  async create(
    @Caller() member: Member,
    @Body() body: ConsoleWebhookEndpointRequest,
  ): Promise<ConsoleWebhookEndpointSecretResponse> {
    const { created } = await this.creation.create(member, body.environment, body);
    return { success: true, data: created };
  }

  @Get()
  @RequireLogin()
  @Endpoint('List the endpoints for identity events, newest first', WebhookEndpointPage)
  list(
    @Caller() member: Member,
    @Query() query: ConsoleWebhookEndpointQuery,
  ): Promise<WebhookEndpointPage> {
    return this.endpoints.list(reachOf(member, query.environment), query);
  }

  @Post(':id/rotate-secret')
  @RequireLogin('ADMIN')
  @Endpoint(
    'Replace the secret. The old one also signs for 24 hours',
    ConsoleWebhookEndpointSecretResponse,
  )
  async rotateSecret(
    @Caller() member: Member,
    @EndpointIdParam('id') id: string,
  ): Promise<ConsoleWebhookEndpointSecretResponse> {
    return { success: true, data: await this.endpoints.rotateSecret(member, id) };
  }

  @Post(':id/activate')
  @RequireLogin('ADMIN')
  @Endpoint('Resume an endpoint, and send the events that waited', ConsoleWebhookEndpointResponse)
  async activate(
    @Caller() member: Member,
    @EndpointIdParam('id') id: string,
  ): Promise<ConsoleWebhookEndpointResponse> {
    return { success: true, data: await this.endpoints.setStatus(member, id, 'active') };
  }

  @Post(':id/deactivate')
  @RequireLogin('ADMIN')
  @Endpoint('Pause an endpoint. Its events wait', ConsoleWebhookEndpointResponse)
  async deactivate(
    @Caller() member: Member,
    @EndpointIdParam('id') id: string,
  ): Promise<ConsoleWebhookEndpointResponse> {
    return { success: true, data: await this.endpoints.setStatus(member, id, 'inactive') };
  }

  @Delete(':id')
  @RequireLogin('ADMIN')
  @Endpoint('Delete an endpoint, and give up its waiting events', ConsoleWebhookEndpointResponse)
  async remove(
    @Caller() member: Member,
    @EndpointIdParam('id') id: string,
  ): Promise<ConsoleWebhookEndpointResponse> {
    return { success: true, data: await this.endpoints.setStatus(member, id, 'deleted') };
  }
}
